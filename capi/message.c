/* The two functions that answer without entering Go, and so even where Go cannot run. */
#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED
#endif

#include "message.h"

#include "quartermaster.h"

char *thread_message(void) {
  static __thread char message[MESSAGE_SIZE];
  return message;
}

EXPORTED const char *qm_last_error(void) { return thread_message(); }

EXPORTED uint32_t qm_abi_version(void) { return QM_ABI_VERSION; }
