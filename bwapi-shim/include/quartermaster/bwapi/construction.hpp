// What puts up buildings.
#pragma once

#include <vector>

#include "quartermaster/bwapi/hooks.hpp"
#include "quartermaster/bwapi/snapshot.hpp"

namespace qm::bwapi {

// The shim's own is Builders. A bot that has a building manager can put that behind this instead.
class Construction {
 public:
  virtual ~Construction() = default;

  // Called in each frame, after the snapshot and before any new order.
  virtual void update(const Snapshot &snapshot) = 0;

  // It is time for a builder to leave. A build or a release of the same order follows.
  virtual void prepare(const Task &task, const Snapshot &snapshot) = 0;

  // The money is there, and stays reserved until the building appears or the order is refused.
  virtual void build(const Task &task, const Snapshot &snapshot) = 0;

  // An SCV is to take up an abandoned building.
  virtual void resume(const Task &task, BWAPI::Unit building, const Snapshot &snapshot) = 0;

  // The engine has seen an order start, of any kind.
  virtual void started(uint32_t /*order*/) {}

  // The order is withdrawn. It may be one that is already over.
  virtual void release(uint32_t order) = 0;

  // Whether a worker has been sent to a site.
  virtual bool employs(BWAPI::Unit worker) const = 0;

  // Orders that have failed. Production empties the list.
  std::vector<qm_refusal> refusals;
};

}  // namespace qm::bwapi
