#include "capi.h"

char *thread_message(void) {
  static __thread char message[MESSAGE_SIZE];
  return message;
}

int in_forked_child;

#ifndef _WIN32
#include <pthread.h>

static void note_fork(void) { in_forked_child = 1; }

__attribute__((constructor)) static void watch_for_forks(void) { pthread_atfork(NULL, NULL, note_fork); }
#endif
