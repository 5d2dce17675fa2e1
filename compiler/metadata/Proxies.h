// The code behind every proxy class. See docs/internals/reflection.md.

#ifndef JAOT_METADATA_PROXIES_H
#define JAOT_METADATA_PROXIES_H

#include "jdk/World.h"
#include "llvm/ADT/StringSet.h"

namespace jaot::jdk {

/// One template class implements all the interfaces that a proxy may have. Its superclass, which
/// has no interfaces, holds a stub for each name and descriptor among their methods. So the type
/// of a stub's receiver promises nothing that some proxy class lacks.
class Proxies {
public:
  explicit Proxies(World &world) : world(world) {}

  /// Whether compiled code makes proxy classes.
  bool areMade() const;
  /// Lets them implement the interface. Call it between rounds, once they are made.
  void add(Class &interface);
  /// The same for the list with no interfaces.
  void prepare();

private:
  void addStub(const Method &declared);

  World &world;
  Class *stubs = nullptr;
  Class *pattern = nullptr;
  llvm::StringSet<> stubKeys;
};

} // namespace jaot::jdk

#endif
