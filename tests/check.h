/* The one assertion of the C and C++ tests. */
#ifndef QUARTERMASTER_TESTS_CHECK_H
#define QUARTERMASTER_TESTS_CHECK_H

#include <stdio.h>
#include <stdlib.h>

#include "quartermaster.h"

#define STRATEGY_FILE "examples/strategies.json"

static inline void check_that(int holds, const char *claim, const char *file, int line) {
  if (holds) return;
  fprintf(stderr, "%s:%d: failed: %s\n  the last error: %s\n", file, line, claim, qm_last_error());
  exit(1);
}

#define CHECK(...) check_that((__VA_ARGS__) ? 1 : 0, #__VA_ARGS__, __FILE__, __LINE__)

#endif
