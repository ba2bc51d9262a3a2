// States that are well formed, and make no sense.
#ifndef QUARTERMASTER_TESTS_NONSENSE_HPP
#define QUARTERMASTER_TESTS_NONSENSE_HPP

#include "games.hpp"

inline qm_metatype anyType(Run &run) {
  static const auto all = qm::MetaType::all();
  return run.oneIn(20) ? run.oneOf<qm_metatype>({0, 64, 0x10010, 0x1ffff, 0x40001, ~0u}) : run.oneOf(all).code();
}

// A type that is usually of the race.
inline qm_metatype typeOf(Run &run, qm::Race race) {
  for (;;) {
    qm_facts facts;
    const qm_metatype type = anyType(run);
    if (run.oneIn(30) || (qm_metatype_facts(type, 1, &facts) == QM_OK && facts.race == static_cast<int32_t>(race))) return type;
  }
}

inline void spoil(Run &run, qm::State &s) {
  if (s.units.empty()) s.units.emplace_back();
  qm_unit &unit = s.units[run.below(s.units.size())];
  const qm_unit other = run.oneOf(s.units);
  switch (run.below(16)) {
    case 0: *run.oneOf({&s.minerals, &s.gas, &s.gatheredMinerals, &s.gatheredGas}) = run.extreme(); break;
    case 1: *run.oneOf({&s.supplyUsed, &s.supplyTotal, &s.latency, &s.freeSites}) = run.extreme(); break;
    case 2: s.frame = run.oneOf({0, -1, s.frame / 2, INT32_MAX}); break;
    case 3: s.race = raceNumber(run.below(3)); break;
    case 4: unit.type = anyType(run); break;
    case 5: *run.oneOf({&unit.type, &unit.making, &unit.next}) = typeOf(run, s.race); break;
    case 6: *run.oneOf({&unit.id, &unit.link, &unit.remaining, &unit.larva_timer}) = run.extreme(); break;
    case 7: *run.oneOf({&unit.id, &unit.link}) = other.id; break;
    case 8: unit.flags = static_cast<uint16_t>(run.random()); break;
    case 9: *run.oneOf({&unit.queued, &unit.ammunition}) = static_cast<uint8_t>(run.random()); break;
    case 10: s.units.resize(run.below(s.units.size())); break;
    case 11:
      for (int32_t i = run.oneOf({1, 5, 5, 40, 40, 300, 3000}); i > 0; i--) {
        s.units.push_back(other);
        s.units.back().id = 100000 + static_cast<int32_t>(s.units.size());
      }
      break;
    case 12: s.levels.push_back({anyType(run), run.extreme()}); break;
    case 13: s.enemies.push_back({anyType(run), 1}); break;
    case 14: s.refusals.push_back({run.below(100), run.below(5)}); break;
    case 15:
      s.bases.resize(run.below(s.bases.size() + 1));
      s.bases.push_back({other.id, run.extreme(), run.extreme(), run.extreme(), run.extreme()});
      break;
  }
}

#endif
