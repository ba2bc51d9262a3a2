/* Exits with 0 if the library plans for a Zealot. It needs no C runtime, so that any linker will do. */
#include "quartermaster.h"

static qm_step steps[QM_MAX_PLAN];
static qm_goal_item goal;
static qm_request request;
static qm_plan plan;

int main(void) {
  if (qm_abi_version() != QM_ABI_VERSION || qm_metatype_from_name("Zealot", &goal.type) != QM_OK) return 1;
  goal.count = 1;
  request.start.race = QM_PROTOSS;
  request.goal = &goal;
  request.goal_count = 1;
  plan.steps = steps;
  plan.step_capacity = QM_MAX_PLAN;
  if (qm_search(&request, 0, &plan) != QM_OK) return 2;
  return plan.status == QM_PLAN_INFEASIBLE || plan.step_count < 3 ? 3 : 0;
}
