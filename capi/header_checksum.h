/* Generated. Go's build cache sees only this folder, so this follows quartermaster.h: 1571671524 30434 */
