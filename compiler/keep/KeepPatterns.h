// The patterns of --keep: a class, `pkg.*` or `pkg.**`.

#ifndef JAOT_KEEP_KEEPPATTERNS_H
#define JAOT_KEEP_KEEPPATTERNS_H

#include "keep/Retention.h"
#include "metadata/NameTable.h"

namespace jaot::jdk {

class KeepPatterns {
public:
  KeepPatterns(World &world, NameTable &names, Retention &retention)
      : world(world), names(names), retention(retention) {}

  /// Keeps the classes that match. It is an error if there is none.
  llvm::Error add(StringRef pattern);
  void addClassPath();
  bool matches(StringRef className) const;
  /// Describes the classes that match and that no name keeps: lambdas, and those that a package of
  /// the JDK hides. `instantiated` may only grow.
  void update(ArrayRef<Class *> instantiated);

private:
  enum class Extent : uint8_t { OneClass, Package, Tree };
  struct Pattern {
    bool matches(StringRef className) const;

    /// An internal name, or a package with its final slash.
    std::string prefix;
    Extent extent;
  };

  /// These give whether any class matched.
  bool keepFromClassPath(const Pattern &pattern);
  bool keepFromJdk(const Pattern &pattern);

  World &world;
  NameTable &names;
  Retention &retention;
  std::vector<Pattern> patterns;
  size_t instantiatedDone = 0;
};

} // namespace jaot::jdk

#endif
