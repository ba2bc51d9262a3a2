// A bot's whole production: reads the game, updates the engine and carries out its orders.
#pragma once

#include <optional>
#include <string>

#include "quartermaster/bwapi/builders.hpp"
#include "quartermaster/bwapi/miners.hpp"

namespace qm::bwapi {

// Making one calls neither BWAPI nor the library, so it can be a member or a global.
// start and update throw no Error: they report it, once, and return false.
class Production {
 public:
  Production() = default;
  // With a bot's own building manager, which must outlive it, in place of Builders.
  explicit Production(Construction &construction) : custom_(&construction) {}
  Production(const Production &) = delete;
  Production &operator=(const Production &) = delete;

  // Call one of these in onStart. The first begins with an empty queue. The second plays the named
  // strategy of a file or, with no name, the one that the file gives for this match.
  bool start();
  bool start(const std::string &strategyFile, const std::string &strategy = {});

  // Call it in onFrame.
  bool update();

  // The queue, goals and triggers. Throws unless a game has started; its calls throw when refused.
  Engine &engine();

  // Runs calls of the library, and reports an Error as start and update do.
  template <class Calls>
  bool attempt(Calls calls) {
    try {
      calls();
      return true;
    } catch (const Error &failure) {
      report(failure.what());
      return false;
    }
  }

  // The latest error, or empty.
  const std::string &error() const { return error_; }

  // The money that is promised to buildings which have not yet started.
  int reservedMinerals() const { return reservedMinerals_; }
  int reservedGas() const { return reservedGas_; }

  Hooks hooks;
  qm_engine_options options{};  // read by start

 private:
  Construction &construction() { return custom_ ? *custom_ : *builders_; }
  void play();
  void carryOut(const qm_order &order);
  void report(const std::string &message);

  Construction *custom_ = nullptr;
  std::optional<Snapshot> snapshot_;
  std::optional<Engine> engine_;
  std::optional<Builders> builders_;
  Miners miners_;
  int lastFrame_ = -1, reservedMinerals_ = 0, reservedGas_ = 0;
  std::string error_;
};

}  // namespace qm::bwapi
