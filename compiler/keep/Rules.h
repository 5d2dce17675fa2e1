// The one table of "when this is reachable, keep that", for what the JDK finds by name where the
// analysis can't follow. The rows are in Rules.cpp.

#ifndef JAOT_KEEP_RULES_H
#define JAOT_KEEP_RULES_H

#include "keep/Implementations.h"
#include "keep/Mentions.h"
#include "keep/Opening.h"
#include <set>

namespace jaot::keep {

struct Rule;

class Rules {
public:
  Rules(const World &world, Metadata &metadata, Retention &retention, Opening &opening,
        ClassPathSubtypes &classPathSubtypes);

  /// The files and folders under java.home that the program needs so far.
  std::set<StringRef> homePaths;

private:
  void watchCalls();
  void apply(const Rule &rule);
  void applyForProgram(const Rule &rule);
  void runKeeper(NamePattern keeper, Class &type);
  void keepMembers(const Rule &rule, Class &type, StringRef name);
  void keepForEachMirror(void (Mentions::*keep)(Class &));

  World world;
  Opening &opening;
  Retention &retention;
  ClassPathSubtypes &classPathSubtypes;
  Implementations implementations;
  Mentions mentions;
  bool readsSignatures = false;
  bool hasStreams = false;
};

} // namespace jaot::keep

#endif
