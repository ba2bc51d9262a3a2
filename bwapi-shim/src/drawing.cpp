#include "quartermaster/bwapi/drawing.hpp"

namespace qm::bwapi {
namespace {

using BWAPI::Broodwar;

constexpr char white = '\x04', green = '\x07';

}  // namespace

int drawQueue(const Queue &queue, int x, int y, std::size_t mostItems) {
  const std::vector<qm_item> &items = queue.items();
  Broodwar->drawTextScreen(x, y, "%cQueue: %d", white, static_cast<int>(items.size()));
  for (std::size_t i = 0; i < items.size() && i < mostItems; ++i) {
    const qm_item &item = items[i];
    y += lineHeight;
    if (item.expected_start >= 0) Broodwar->drawTextScreen(x, y, "%c%s", white, clock(item.expected_start).c_str());
    Broodwar->drawTextScreen(x + 35, y, "%c%s", green, item.why);
  }
  return y + lineHeight;
}

int drawSearch(const Engine &engine, int x, int y) {
  const qm_engine_status status = engine.status();
  const auto line = [&](const std::string &text) {
    Broodwar->drawTextScreen(x, y, "%c%s", white, text.c_str());
    y += lineHeight;
  };
  line("Reserved: " + std::to_string(status.reserved_minerals) + " / " + std::to_string(status.reserved_gas));
  const Goal goal = engine.goal();
  if (goal.empty()) return y;
  if (status.plan_status == QM_PLAN_INFEASIBLE) {
    line("No plan for:");
  } else {
    line((status.searching ? "Searching, so far " : "Planned for ") + clock(status.plan_finish) + ":");
  }
  for (const GoalItem &item : goal) line("  " + std::to_string(item.count) + " " + item.type.label());
  return y;
}

}  // namespace qm::bwapi
