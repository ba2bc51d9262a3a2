// Plays an AIModule that was built against the stand-in, and prints the game's timeline.
#include <charconv>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "match.hpp"
#include "platform.hpp"
#include "quartermaster.hpp"

namespace {

const char usage[] =
    "usage: bwapi-host MODULE protoss|terran|zerg [--minutes N] [--cycles N]\n"
    "Plays 15 minutes, or N. With --cycles it loads, plays and unloads the module N times, and\n"
    "fails if a game differs from the first or if memory grows.";

struct Options {
  std::string module;
  BWAPI::Race race;
  int minutes = 15, cycles = 1;
};

BWAPI::Race parseRace(std::string name) {
  for (char &letter : name) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  if (name == "protoss") return BWAPI::Races::Protoss;
  if (name == "terran") return BWAPI::Races::Terran;
  if (name == "zerg") return BWAPI::Races::Zerg;
  throw std::runtime_error("unknown race \"" + name + "\": use protoss, terran or zerg");
}

int parseCount(const std::string &option, const std::string &text, int most) {
  int count = 0;
  const char *end = text.data() + text.size();
  if (std::from_chars(text.data(), end, count).ptr == end && count >= 1 && count <= most) return count;
  throw std::runtime_error(option + " takes a number from 1 to " + std::to_string(most));
}

Options parse(const std::vector<std::string> &words) {
  if (words.size() < 2 || words.size() % 2 != 0) throw std::runtime_error(usage);
  Options options{words[0], parseRace(words[1])};
  for (std::size_t i = 2; i < words.size(); i += 2) {
    if (words[i] == "--minutes") {
      options.minutes = parseCount(words[i], words[i + 1], 120);
    } else if (words[i] == "--cycles") {
      options.cycles = parseCount(words[i], words[i + 1], 10000);
    } else {
      throw std::runtime_error(usage);
    }
  }
  return options;
}

struct Measure {
  const char *name;
  int64_t amount, noise;
};

std::vector<Measure> measure() {
  qm_stats library;
  qm::check(qm_get_stats(1, &library));
  return {{"handles", static_cast<int64_t>(library.handles), 0},
          {"bytes of Go heap", static_cast<int64_t>(library.heap_bytes), 128 << 10},
          {"bytes of C++ heap", host::heapBytes(), 32 << 10},
          {"bytes resident", host::processBytes(), 4 << 20}};
}

// The first fifth of the cycles warms the allocators up.
void repeat(const Options &options, int frames, const std::string &timeline) {
  std::vector<Measure> warm;
  for (int cycle = 1; cycle < options.cycles; ++cycle) {
    if (warm.empty() && cycle >= options.cycles / 5) warm = measure();
    if (host::play(options.module, options.race, frames).timeline != timeline) {
      throw std::runtime_error("game " + std::to_string(cycle + 1) + " differs from the first");
    }
  }
  const std::vector<Measure> last = measure();
  for (std::size_t i = 0; i < warm.size(); ++i) {
    const std::string change = std::to_string(warm[i].amount) + " to " + std::to_string(last[i].amount) + " " + last[i].name;
    if (last[i].amount > warm[i].amount + last[i].noise) throw std::runtime_error("memory grew from " + change);
    std::fprintf(stderr, "%d cycles: from %s\n", options.cycles, change.c_str());
  }
}

}  // namespace

int main(int argc, char **argv) {
  try {
    const Options options = parse({argv + 1, argv + argc});
    const int frames = qm::frameAt(std::to_string(options.minutes) + ":00");
    const host::Outcome first = host::play(options.module, options.race, frames);
    std::fputs(first.timeline.c_str(), stdout);
    if (!first.failure.empty()) throw std::runtime_error(first.failure);
    repeat(options, frames, first.timeline);
    return 0;
  } catch (const std::exception &failure) {
    std::fprintf(stderr, "bwapi-host: %s\n", failure.what());
    return 1;
  }
}
