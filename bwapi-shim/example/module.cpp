// An AIModule whose economy and production are all Quartermaster's. It does not fight.
#include <BWAPI.h>

#include "quartermaster/bwapi.hpp"

namespace {

class Example : public BWAPI::AIModule {
 public:
  void onStart() override {
    production_.hooks.onEvent = [](const qm_event &event) {
      if (event.kind != QM_EVENT_STARTED) BWAPI::Broodwar->printf("%s", event.text);
    };
    production_.options.seed = 1;  // every game the same; leave it out to draw from a mix of strategies
    production_.start("bwapi-data/AI/strategies.json");
  }

  void onFrame() override { production_.update(); }

 private:
  qm::bwapi::Production production_;
};

}  // namespace

#ifdef _WIN32
#define MODULE_EXPORT extern "C" __declspec(dllexport)
#else
#define MODULE_EXPORT extern "C" __attribute__((visibility("default")))
#endif

MODULE_EXPORT void gameInit(BWAPI::Game *game) { BWAPI::BroodwarPtr = game; }
MODULE_EXPORT BWAPI::AIModule *newAIModule() { return new Example; }
