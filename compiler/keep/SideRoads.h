// Almost any program can reach most of the JDK in theory: a date can print its zone's name, a URL
// can be an FTP address, and a service can be a compiler. An open build leaves such parts to the
// interpreter until it sees a sign that the program means to use them. The table is in
// SideRoads.cpp.

#ifndef JAOT_KEEP_SIDEROADS_H
#define JAOT_KEEP_SIDEROADS_H

#include "reach/World.h"

namespace jaot::keep {

struct SideRoad;

class SideRoads {
public:
  /// `isAskedFor` tells the methods that the user wants compiled. The main class may be null.
  SideRoads(const World &world, const Class *mainClass,
            std::function<bool(const Method &)> isAskedFor);

private:
  struct State {
    bool isTaken = false;
    std::vector<std::pair<Method *, Cause>> waiting;
  };

  ArrayRef<const SideRoad *> roadsThrough(const Class &type);
  const SideRoad *roadOf(const Method &method);
  bool putsOff(Method &method, Cause cause);
  void onCall(const Method &caller, const Method &callee);
  bool isOwn(const Class &type) const;

  World world;
  std::function<bool(const Method &)> isAskedFor;
  /// That of the main class's organisation, such as "com/example/". Absent if all code counts.
  std::optional<StringRef> ownPrefix;
  llvm::DenseMap<const Class *, SmallVector<const SideRoad *, 1>> roadsByClass;
  llvm::DenseMap<const SideRoad *, State> states;
  /// The callees whose signs have been looked up, and whether the caller was the program's own.
  llvm::DenseSet<std::pair<const Method *, int>> seenCalls;
};

} // namespace jaot::keep

#endif
