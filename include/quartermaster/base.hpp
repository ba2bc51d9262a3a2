// Errors, handles, races and MetaTypes in C++. Include quartermaster.hpp rather than this.
#ifndef QUARTERMASTER_BASE_HPP
#define QUARTERMASTER_BASE_HPP

#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "quartermaster.h"

namespace qm {

// What every refused call throws. The call has changed nothing.
class Error : public std::runtime_error {
 public:
  Error(qm_status status, const std::string &message) : std::runtime_error(message), status_(status) {}
  qm_status status() const noexcept { return status_; }

 private:
  qm_status status_;
};

// Throws unless a C call succeeded.
inline void check(qm_status status) {
  if (status != QM_OK) throw Error(status, qm_last_error());
}

namespace detail {

template <class List>
uint32_t count(const List &list) {
  if (list.size() != static_cast<uint32_t>(list.size())) throw Error(QM_ERROR_ARGUMENT, "a list is too long");
  return static_cast<uint32_t>(list.size());
}

// Fills a list from a call that takes (items, capacity, count), and reuses the list's memory.
template <class List, class Call>
void fill(List &list, Call call) {
  list.resize(list.capacity());
  qm_status status;
  do {
    uint32_t needed = 0;
    status = call(list.data(), count(list), &needed);
    list.resize(needed);
  } while (status == QM_ERROR_SHORT_BUFFER);
  check(status);
}

template <class Item, class Call>
std::vector<Item> list(Call call) {
  std::vector<Item> items;
  fill(items, call);
  return items;
}

// Room is the size to try first, for a text that is slow to make.
template <class Call>
std::string text(Call call, std::size_t room = 0) {
  std::string result(room, '\0');
  fill(result, call);
  result.pop_back();
  return result;
}

// Owns a handle, which is made by a call that takes its address.
class Handle {
 public:
  Handle(Handle &&other) noexcept : handle_(std::exchange(other.handle_, 0)) {}
  Handle &operator=(Handle &&other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }

  // For calling the C interface directly.
  qm_handle handle() const noexcept { return handle_; }

 protected:
  template <class Create>
  Handle(std::in_place_t, Create create) {
    // A loader answers 0 for a missing library, and the call below then gives its message.
    const uint32_t version = qm_abi_version();
    if (version != 0 && version != QM_ABI_VERSION) {
      throw Error(QM_ERROR_UNAVAILABLE, "the Quartermaster library has ABI version " + std::to_string(version) +
                                            ", and this program needs " + std::to_string(QM_ABI_VERSION));
    }
    check(create(&handle_));
  }
  ~Handle() {
    if (handle_ != 0) qm_destroy(handle_);
  }

 private:
  qm_handle handle_ = 0;
};

}  // namespace detail

enum class Race : int32_t { Zerg = QM_ZERG, Terran = QM_TERRAN, Protoss = QM_PROTOSS, Unknown = QM_UNKNOWN_RACE };

// A unit, tech or upgrade type. Only a name and the facts call the library.
class MetaType {
 public:
  constexpr MetaType() = default;
  constexpr MetaType(qm_metatype code) : code_(code) {}
  MetaType(const char *name) { check(qm_metatype_from_name(name, &code_)); }
  MetaType(const std::string &name) : MetaType(name.c_str()) {}

  // From a BWAPI id. An id that is no type is refused where it is used.
  static constexpr MetaType unit(int32_t id) { return QM_METATYPE(QM_KIND_UNIT, id); }
  static constexpr MetaType tech(int32_t id) { return QM_METATYPE(QM_KIND_TECH, id); }
  static constexpr MetaType upgrade(int32_t id) { return QM_METATYPE(QM_KIND_UPGRADE, id); }

  static std::vector<MetaType> all();

  constexpr qm_metatype code() const { return code_; }
  constexpr int32_t id() const { return QM_METATYPE_ID(code_); }
  constexpr bool isUnit() const { return QM_METATYPE_KIND(code_) == QM_KIND_UNIT; }
  constexpr bool isTech() const { return QM_METATYPE_KIND(code_) == QM_KIND_TECH; }
  constexpr bool isUpgrade() const { return QM_METATYPE_KIND(code_) == QM_KIND_UPGRADE; }

  qm_facts facts(int32_t level = 1) const {
    qm_facts result;
    check(qm_metatype_facts(code_, level, &result));
    return result;
  }
  std::string name() const { return facts().name; }
  std::string label() const { return facts().label; }

  friend constexpr bool operator==(MetaType a, MetaType b) { return a.code_ == b.code_; }
  friend constexpr bool operator!=(MetaType a, MetaType b) { return a.code_ != b.code_; }
  friend constexpr bool operator<(MetaType a, MetaType b) { return a.code_ < b.code_; }

 private:
  qm_metatype code_ = 0;
};

using BuildOrder = std::vector<MetaType>;

namespace detail {

static_assert(sizeof(MetaType) == sizeof(qm_metatype), "a list of MetaTypes is a list of their codes");
inline const qm_metatype *codes(const BuildOrder &types) { return reinterpret_cast<const qm_metatype *>(types.data()); }

template <class Call>
BuildOrder types(Call call) {
  const auto codes = list<qm_metatype>(call);
  return BuildOrder(codes.begin(), codes.end());
}

}  // namespace detail

inline std::vector<MetaType> MetaType::all() { return detail::types(qm_metatypes); }

// A frame on the game's clock, such as "6:05", and the reverse.
inline std::string clock(int32_t frame) {
  return detail::text([&](auto... out) { return qm_clock_format(frame, out...); });
}
inline int32_t frameAt(const std::string &clock) {
  int32_t frame = 0;
  check(qm_clock_parse(clock.c_str(), &frame));
  return frame;
}

}  // namespace qm

#endif
