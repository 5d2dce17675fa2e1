// Which members of the image's classes an open build describes to its run-time linker, and the
// thunks that lead from compiled code to the interpreter. runtime/abi/Links.h has the layout.

#ifndef JAOT_IMAGE_LINKS_H
#define JAOT_IMAGE_LINKS_H

#include "image/Layout.h"

namespace jaot::image {

struct Links {
  /// Empty in a closed build.
  Links(const LiveCode &code, const Layout &layout, const Reachability &reachability);

  struct OfMethod {
    Method *method;
    uint16_t index;
  };
  struct OfClass {
    Class *type;
    /// In `methods`.
    size_t firstMethod;
    size_t methodCount = 0;
    std::vector<Field *> addedFields = {};
    std::vector<Method *> addedMethods = {};
  };
  struct Thunk {
    const Method *method;
    /// If not, the thunk takes the place of the method's code, under its symbol.
    bool selects;
    uint32_t number;
    /// The symbol that it jumps to.
    StringRef entry;
  };

  std::vector<OfClass> classes;
  std::vector<OfMethod> methods;
  std::vector<Thunk> thunks;
};

} // namespace jaot::image

#endif
