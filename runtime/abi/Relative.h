// How the tables that the compiler writes refer to each other.

#ifndef JAOT_ABI_RELATIVE_H
#define JAOT_ABI_RELATIVE_H

#include <cstdint>

namespace jaot::abi {

/// An address as its distance from this field, so that the loader need not relocate it.
template <typename T> class [[gnu::packed]] Relative {
public:
  Relative(const Relative &) = delete;

  uintptr_t address() const { return reinterpret_cast<uintptr_t>(this) + distance; }
  const T *get() const { return reinterpret_cast<const T *>(address()); }

private:
  /// Zero for null, where that is allowed.
  int32_t distance;
};

} // namespace jaot::abi

#endif
