// The headless game in C++. Include quartermaster.hpp rather than this.
#ifndef QUARTERMASTER_ARENA_HPP
#define QUARTERMASTER_ARENA_HPP

#include <vector>

#include "quartermaster/engine.hpp"

namespace qm {

// A unit-by-unit game of one player's economy, which stands in for StarCraft.
class Arena : public detail::Handle {
 public:
  explicit Arena(Race race, const qm_arena_options &options = {})
      : Handle(std::in_place,
               [&](qm_handle *out) { return qm_arena_create(static_cast<int32_t>(race), &options, out); }) {}

  // Adds finished units, buildings or research, and returns the last one's id.
  int32_t add(MetaType type, int32_t count = 1) {
    int32_t last = QM_NO_UNIT;
    check(qm_arena_add(handle(), type.code(), count, &last));
    return last;
  }
  void setBank(int32_t minerals, int32_t gas) { check(qm_arena_set_bank(handle(), minerals, gas)); }

  // The present frame. Each lasts until the next call of either.
  Bytes encodedState() {
    detail::fill(buffer_, [&](auto... out) { return qm_arena_state(handle(), out...); });
    return {buffer_.data(), detail::count(buffer_)};
  }
  const State &state() {
    state_.decode(encodedState());
    return state_;
  }

  // Gives one order, and says whether the game accepted it.
  bool issue(const qm_order &order) {
    int32_t accepted = 0;
    check(qm_arena_issue(handle(), &order, &accepted));
    return accepted != 0;
  }

  // Gives the orders, and then plays some frames.
  void step(const std::vector<qm_order> &orders = {}, int32_t frames = 1) {
    check(qm_arena_step(handle(), orders.data(), detail::count(orders), frames));
  }

  // The oldest unit of the type suffers a QM_DISTURB_..., for some frames or, with 0, for good.
  void disturb(int32_t kind, MetaType type = {}, int32_t frames = 0) { disturb({kind, type.code(), 0, frames, 0}); }
  void disturb(const qm_disturbance &disturbance) { check(qm_arena_disturb(handle(), &disturbance)); }

  std::vector<qm_history_entry> history() const {
    return detail::list<qm_history_entry>([&](auto... out) { return qm_arena_history(handle(), out...); });
  }

  // How the game stands. Given each frame the engine that plays, it also watches for jams.
  qm_summary summary() const { return summary(0); }
  qm_summary summary(const Engine &engine) const { return summary(engine.handle()); }

  // Lets an engine play some frames. Its events wait for Engine::poll.
  qm_summary play(Engine &engine, int32_t frames) {
    qm_summary result;
    check(qm_arena_play(handle(), engine.handle(), frames, &result));
    return result;
  }

 private:
  qm_summary summary(qm_engine engine) const {
    qm_summary result;
    check(qm_arena_summary(handle(), engine, &result));
    return result;
  }

  std::vector<uint8_t> buffer_;
  State state_;
};

}  // namespace qm

#endif
