// Decides whether a build must be open: whether the program can come by a class or a member that no
// analysis can foresee. docs/reference/reflection.md has the rules.

#ifndef JAOT_KEEP_OPENING_H
#define JAOT_KEEP_OPENING_H

#include "keep/ReflectMode.h"
#include "reach/World.h"

namespace jaot::keep {

class Opening {
public:
  Opening(const World &world, const Target &target);

  /// After the boot. The main class may be null.
  void start(ReflectMode newMode, const Class *mainClass);
  /// `action` completes a sentence about the method, which may be null, as in "loads a library".
  void note(const Method *method, const Twine &action);

  /// Why the build is open or has to be, or the empty string. A closed analysis ends as soon as it
  /// has a reason.
  StringRef reason() const { return firstReason; }
  bool definesClasses() const { return !definer.empty(); }
  /// Whether classes that come from outside, or the objects of a stream, decide what is used.
  bool meetsUnknownClasses() const { return definesClasses() || readsObjects; }
  std::vector<std::string> warnings() const;

private:
  void watchJdk();
  void watchProgram();
  void open(std::string why);
  std::string describe(const Method *method, const Twine &action) const;
  void findSystemLoader(const Class &mainClass);

  World world;
  ReflectMode mode = ReflectMode::Auto;
  std::string firstReason;
  /// The first sign that the program defines classes.
  std::string definer;
  bool readsObjects = false;
};

} // namespace jaot::keep

#endif
