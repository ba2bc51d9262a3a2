// The default Construction: sees each builder to its site.
#pragma once

#include <vector>

#include "quartermaster/bwapi/construction.hpp"
#include "quartermaster/bwapi/placement.hpp"

namespace qm::bwapi {

class Builders : public Construction {
 public:
  // The hooks must outlive it.
  explicit Builders(const Hooks &hooks) : hooks_(hooks) {}

  void update(const Snapshot &snapshot) override;
  void prepare(const Task &task, const Snapshot &snapshot) override;
  void build(const Task &task, const Snapshot &snapshot) override;
  void resume(const Task &task, BWAPI::Unit building, const Snapshot &snapshot) override;
  void release(uint32_t order) override;
  bool employs(BWAPI::Unit worker) const override;

  // Whether a builder is on its way to the site, or has lately failed there.
  bool hasClaimed(BWAPI::TilePosition site) const { return isClaimed(site, claims()); }

 private:
  enum class Stage { SentAhead, Building, Started, Over };
  struct Job {
    Task task;
    BWAPI::TilePosition site;
    BWAPI::Unit builder;
    Stage stage;
    int failures = 0, nextTry = 0;
  };
  struct Spoiled {
    Claim claim;
    int until;
  };

  Job *find(uint32_t order);
  std::vector<Claim> claims() const;
  BWAPI::TilePosition chooseSite(const Task &task, const Snapshot &snapshot) const;
  BWAPI::Unit chooseBuilder(const Task &task, BWAPI::TilePosition site, const Snapshot &snapshot) const;
  void follow(Job &job, const Snapshot &snapshot);
  void urge(Job &job);
  void end(Job &job);

  const Hooks &hooks_;
  std::vector<Job> jobs_;
  std::vector<Spoiled> spoiled_;
};

}  // namespace qm::bwapi
