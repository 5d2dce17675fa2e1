// The patterns of --keep: a class, `pkg.*` or `pkg.**`.

#ifndef JAOT_KEEP_KEEPPATTERNS_H
#define JAOT_KEEP_KEEPPATTERNS_H

#include "keep/Retention.h"
#include "metadata/NameTable.h"

namespace jaot::keep {

class KeepPatterns {
public:
  KeepPatterns(World &world, NameTable &names, Retention &retention)
      : world(world), names(names), retention(retention) {
    world.events.onInstantiated([this](Class &type) { describeIfMatching(type); });
  }

  /// Keeps the classes that match. It is an error if there is none.
  llvm::Error add(StringRef pattern);
  void addClassPath();
  bool matches(StringRef className) const;

private:
  enum class Extent : uint8_t { OneClass, Package, Tree };
  struct Pattern {
    bool matches(StringRef className) const;

    /// An internal name, or a package with its final slash.
    std::string prefix;
    Extent extent;
  };

  /// For the classes that no name keeps: lambdas, and those that a package of the JDK hides.
  void describeIfMatching(Class &type);
  /// These give whether any class matched.
  bool keepFromClassPath(const Pattern &pattern);
  bool keepFromJdk(const Pattern &pattern);

  World &world;
  NameTable &names;
  Retention &retention;
  std::vector<Pattern> patterns;
};

} // namespace jaot::keep

#endif
