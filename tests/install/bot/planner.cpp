#include <iostream>
#include <quartermaster.hpp>

int main() {
  const qm::Plan plan = qm::search({qm::Race::Protoss, {{"Dragoon", 12}}});
  int dragoons = 0;
  for (const qm_step &step : plan.steps) dragoons += qm::MetaType(step.type) == qm::MetaType("Dragoon");
  std::cout << dragoons << " Dragoons\n";
}
