// What the host needs of the operating system.
#pragma once

#include <cstdint>
#include <string>

namespace host {

// A shared library, loaded for as long as this lives. Failures throw.
class Module {
 public:
  explicit Module(const std::string &path);
  ~Module();
  Module(const Module &) = delete;
  Module &operator=(const Module &) = delete;

  template <class Function>
  Function *find(const char *name) const {
    return reinterpret_cast<Function *>(address(name));
  }

  static bool isLoaded(const std::string &path);

 private:
  using Address = void (*)();
  Address address(const char *name) const;
  void *handle_;
};

int64_t heapBytes();     // in use from malloc and new
int64_t processBytes();  // in all

}  // namespace host
