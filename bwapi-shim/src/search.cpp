#include "quartermaster/bwapi/search.hpp"

namespace qm::bwapi {

Plan Search::plan(const Goal &goal, const std::vector<BWAPI::UnitType> &pending, const Budget &budget) {
  snapshot_.take(role);
  Request request(encoder_.encode(snapshot_.state()), goal);
  request.objective = objective;
  request.limits = limits;

  // A bot's list can hold a building that will never start, such as one whose prerequisite has died.
  for (BWAPI::UnitType building : pending) {
    request.opening.push_back(metaType(building));
    try {
      simulate(request.start, request.opening);
    } catch (const Error &failure) {
      if (failure.status() != QM_ERROR_STUCK) throw;
      request.opening.pop_back();
    }
  }
  return search(request, budget);
}

}  // namespace qm::bwapi
