// All that goes into the image: the program's objects and classes, and its settings.

#ifndef JAOT_IMAGE_CONTENTS_H
#define JAOT_IMAGE_CONTENTS_H

#include "image/Layout.h"
#include "image/Links.h"

namespace jaot::image {

struct Contents {
  Contents(const Target &target, ArrayRef<Method *> roots, Heap &heap,
           const Reachability &reachability, ir::Library &library)
      : target(target), heap(heap), reachability(reachability), code(roots, heap, reachability),
        layout(code, heap, reachability), links(code, layout, reachability),
        referent(library.referent()),
        objectArray(heap.program().requireClass("[Ljava/lang/Object;")) {}

  /// For an instrumented program.
  void addCounters(std::string text, size_t count) {
    profileText = std::move(text);
    layout.regionSizes[static_cast<size_t>(Region::Counters)] = count * sizeof(uint64_t);
  }

  Target target;
  const Heap &heap;
  const Reachability &reachability;
  LiveCode code;
  Layout layout;
  Links links;
  Field &referent;
  Class &objectArray;

  // These are as in abi::Image.
  uint32_t processorFeatures = 0;
  std::vector<std::string> runtimeOptions;
  bool takesLeadingOptions = true;
  /// Empty unless the program is instrumented.
  std::string profileText;
  std::string profileName;
};

} // namespace jaot::image

#endif
