// Who extends whom on the class path, found without loading its classes.

#ifndef JAOT_KEEP_CLASSPATHSUBTYPES_H
#define JAOT_KEEP_CLASSPATHSUBTYPES_H

#include "model/Program.h"
#include <map>

namespace jaot::keep {

class ClassPathSubtypes {
public:
  explicit ClassPathSubtypes(Program &program) : program(program) {}

  /// Loads and gives all the subtypes of `base` on the class path, direct or not.
  std::vector<Class *> of(Class &base);

private:
  void index();

  Program &program;
  bool isIndexed = false;
  std::map<std::string, std::vector<std::string>> direct;
};

} // namespace jaot::keep

#endif
