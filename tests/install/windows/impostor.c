/* A quartermaster.dll of another release. */
#ifdef VERSION
__declspec(dllexport) unsigned qm_abi_version(void) { return VERSION; }
#endif
__declspec(dllexport) const char *qm_last_error(void) { return ""; }
