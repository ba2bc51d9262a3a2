#include "test.hpp"

// Runs the tests whose names hold the argument, or all.
int main(int argc, char **argv) {
  int run = 0;
  for (const Test &test : Test::all()) {
    if (argc > 1 && std::string(test.name).find(argv[1]) == std::string::npos) continue;
    test.body();
    ++run;
  }
  std::printf("ok: %d tests of the shim\n", run);
  return run == 0;
}
