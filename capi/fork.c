//go:build !windows

/* The child of a fork has none of Go's threads, and may have its locks held for good. Even entering
 * Go could hang it, so each public function refuses here. */
#include <pthread.h>
#include <string.h>

#include "message.h"
#include "quartermaster.h"
#include "quartermaster/functions.h"

static int in_forked_child;

static void note_fork(void) { in_forked_child = 1; }

__attribute__((constructor)) static void watch_for_forks(void) { pthread_atfork(NULL, NULL, note_fork); }

static qm_status refuse(void) {
  strcpy(thread_message(), "Quartermaster cannot run in the child of a fork: start a new process, or load it after forking");
  return QM_ERROR_FORKED;
}

#define GUARD(name, parameters, arguments)             \
  qm_status go_##name parameters __asm__("go_" #name); \
  qm_status name parameters { return in_forked_child ? refuse() : go_##name arguments; }
QM_FUNCTIONS(GUARD)
