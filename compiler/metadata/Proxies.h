// The code behind every proxy class. See docs/internals/reflection.md.

#ifndef JAOT_METADATA_PROXIES_H
#define JAOT_METADATA_PROXIES_H

#include "reach/World.h"
#include "llvm/ADT/StringSet.h"

namespace jaot {

/// One template class implements all the interfaces that a proxy may have. Its superclass, which
/// has no interfaces, holds a stub for each name and descriptor among their methods. So the type
/// of a stub's receiver promises nothing that some proxy class lacks.
class Proxies {
public:
  explicit Proxies(const World &world) : world(world) {}

  /// Runs the action at the end of a round, once compiled code makes proxy classes.
  void whenMade(Events::Action action);
  /// Lets proxy classes implement the interface. Call it from an action of whenMade.
  void add(Class &interface);

private:
  void prepare();
  void addStub(const Method &declared);

  World world;
  Class *stubs = nullptr;
  Class *pattern = nullptr;
  llvm::StringSet<> stubKeys;
};

} // namespace jaot

#endif
