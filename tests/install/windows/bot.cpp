// A bot that does what Windows makes hard, and prints how each went.
#include <cstdio>

#include "quartermaster.h"

namespace {

struct Singleton {
  qm_engine engine = 0;
  Singleton() {
    qm_metatype type;
    const qm_status status = qm_metatype_from_name("Probe", &type);
    std::printf("static initialiser: %d %s\n", status, qm_last_error());
  }
  ~Singleton() { qm_destroy(engine); }
} singleton;

}  // namespace

extern "C" __declspec(dllexport) void play() {
  qm_stats stats;
  if (const qm_status status = qm_get_stats(1, &stats)) {
    std::printf("error: %d %s\n", status, qm_last_error());
    return;
  }
  std::printf("handles: %d\n", static_cast<int>(stats.handles));

  static qm_step steps[QM_MAX_PLAN];
  qm_goal_item goal{};
  goal.count = 12;
  qm_request request{};
  request.start.race = QM_PROTOSS;
  request.goal = &goal;
  request.goal_count = 1;
  qm_budget budget{};
  budget.work = 20000;
  qm_plan plan{};
  plan.steps = steps;
  plan.step_capacity = QM_MAX_PLAN;
  if (qm_engine_create(QM_PROTOSS, nullptr, &singleton.engine) || qm_metatype_from_name("Dragoon", &goal.type) ||
      qm_search(&request, &budget, &plan)) {
    std::printf("error: %s\n", qm_last_error());
    return;
  }
  std::printf("finish: %d\n", plan.finish);
}
