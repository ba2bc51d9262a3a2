// A host's floating-point modes neither change nor crash the library, and it gets them back.
#include <cfenv>

#include "games.hpp"

namespace {

void enterOddModes() {
  std::fesetround(FE_UPWARD);
  std::feclearexcept(FE_ALL_EXCEPT);
  feenableexcept(FE_ALL_EXCEPT);
}

// Runs before the library is loaded, so that Go's threads are born under the odd modes.
__attribute__((section(".preinit_array"), used)) void (*const beforeLoading)() = enterOddModes;

std::pair<uint32_t, uint16_t> modes() {
  uint32_t sse;
  uint16_t x87;
  __asm__ volatile("stmxcsr %0; fnstcw %1" : "=m"(sse), "=m"(x87));
  return {sse & ~0x3fu, x87};
}

// Charts and the collector use floating point.
std::string work() {
  std::string all;
  for (int race = 0; race < 3; race++) {
    for (const qm_event &event : playExample(raceNumber(race), 8000)) all += std::to_string(event.frame) + event.text;
    all += qm::chart({{"", raceNumber(race), exampleStrategies().opening(exampleStrategies().select({raceNumber(race)}).name)}});
    all += qm::format(qm::search({raceNumber(race), {{playExample(raceNumber(race), 99).at(0).type, 20}}}, qm::Budget::ofWork(9999, 2)).steps);
    stats(true);
  }
  return all;
}

}  // namespace

int main() {
  CHECK(std::fegetround() == FE_UPWARD && fegetexcept() == FE_ALL_EXCEPT);
  const auto odd = modes();
  const std::string underOddModes = work();
  CHECK(modes() == odd);

  std::fesetenv(FE_DFL_ENV);
  const auto usual = modes();
  CHECK(work() == underOddModes && modes() == usual && usual != odd);
  std::puts("floating-point modes: kept apart");
}
