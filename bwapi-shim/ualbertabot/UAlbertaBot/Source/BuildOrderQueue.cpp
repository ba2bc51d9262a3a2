#include "BuildOrderQueue.h"

#include "QuartermasterTypes.h"
#include "quartermaster/bwapi/drawing.hpp"

namespace UAlbertaBot {

template <class Calls>
void BuildOrderQueue::withQueue(Calls calls) {
  if (production_) {
    production_->attempt([&] { calls(production_->engine()); });
    return;
  }
  try {
    if (!own_) own_.emplace();
    calls(*own_);
  } catch (const qm::Error &failure) {
    if (BWAPI::BroodwarPtr) BWAPI::Broodwar->printf("Quartermaster: %s", failure.what());
  }
}

void BuildOrderQueue::add(const BuildOrderItem &item, int32_t at) {
  withQueue([&](qm::Queue &queue) {
    queue.add({toQuartermaster(item.metaType).code(), at, item.priority, item.blocking, item.isGasSteal ? gasStealTag : 0,
               item.isGasSteal ? "enemy main" : nullptr});
  });
}

void BuildOrderQueue::clearAll() {
  withQueue([](qm::Queue &queue) { queue.clear(); });
  skipped_ = 0;
}

void BuildOrderQueue::removeAll(MetaType type) {
  for (const qm_item &item : items()) {
    if (item.type == toQuartermaster(type).code()) withQueue([&](qm::Queue &queue) { queue.remove(item.id); });
  }
}

void BuildOrderQueue::remove(size_t index) {
  if (index < size()) withQueue([&](qm::Queue &queue) { queue.remove(items_[index].id); });
}

BuildOrderItem &BuildOrderQueue::getHighestPriorityItem() {
  skipped_ = 0;
  return highest_ = fromTop(0);
}

BuildOrderItem &BuildOrderQueue::getNextHighestPriorityItem() { return next_ = fromTop(skipped_); }

bool BuildOrderQueue::canSkipItem() { return skipped_ + 1 < size() && !items_[skipped_].blocking; }

const std::vector<qm_item> &BuildOrderQueue::items() {
  items_.clear();
  withQueue([&](qm::Queue &queue) { items_ = queue.items(); });
  return items_;
}

BuildOrderItem BuildOrderQueue::fromTop(size_t index) {
  if (index >= size()) return {{}, 0, false};
  const qm_item &item = items_[index];
  return {fromQuartermaster(item.type), item.priority, item.blocking != 0, item.tag == gasStealTag};
}

void BuildOrderQueue::drawQueueInformation(int x, int y) {
  if (Config::Debug::DrawProductionInfo) withQueue([&](qm::Queue &queue) { qm::bwapi::drawQueue(queue, x, y); });
}

}  // namespace UAlbertaBot
