/* Generated. Go's build cache sees only this folder, so this follows quartermaster.h: 3873111346 29813 */
