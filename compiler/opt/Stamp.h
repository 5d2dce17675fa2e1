// What is known of a reference: whether it can be null, and which classes its object can have.

#ifndef JAOT_OPT_STAMP_H
#define JAOT_OPT_STAMP_H

#include "model/Class.h"
#include <array>

namespace jaot::opt {

/// Either lists a few exact classes, or gives a bound. A new one admits no value at all.
class Stamp {
public:
  static Stamp null() { return Stamp().orNull(); }
  /// Not null.
  static Stamp exactly(Class &type);
  /// Not null. Without a bound, any object.
  static Stamp within(Class *bound);

  Stamp orNull(bool allowed = true) const;
  /// The values that pass a cast to the class that `limit` is the stamp of.
  Stamp narrowed(Class &type, const Stamp &limit) const;
  /// Adds the values of `other`, and tells whether any was new. `hint` is an interface to take as
  /// the bound if the list overflows and all its classes implement it.
  bool join(const Stamp &other, Class *hint = nullptr);

  bool mayBeNull() const { return nullable; }
  bool isListed() const { return listed; }
  ArrayRef<Class *> classes() const { return ArrayRef(list).take_front(count); }
  bool hasNoObjects() const { return listed && count == 0; }
  Class *exactClass() const { return listed && count == 1 ? list[0] : nullptr; }
  /// A supertype of all its objects, or null if that is only Object.
  Class *bound() const;
  bool isWithin(const Class &type) const;
  bool excludes(const Class &type) const;
  /// Whether an object can have this very class.
  bool admits(const Class &type) const {
    return listed ? llvm::is_contained(classes(), &type) : !upper || type.isSubtypeOf(*upper);
  }

  bool operator==(const Stamp &) const = default;

private:
  std::array<Class *, 4> list = {};
  Class *upper = nullptr;
  uint8_t count = 0;
  bool listed = true;
  bool nullable = false;
};

} // namespace jaot::opt

#endif
