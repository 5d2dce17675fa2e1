// The thread block: the hidden first parameter of every compiled method.

#ifndef JAOT_ABI_THREAD_H
#define JAOT_ABI_THREAD_H

#include "abi/Object.h"

namespace jaot::abi {

constexpr size_t granuleSize = 16;

/// Larger objects are never allocated inline.
constexpr size_t maxInlineGranules = 24;

/// Free cells by size in granules, linked through their first word and zero after it. Compiled
/// code stores the new head of the list, then the object's header over the link. It calls
/// jaot.objects.Allocation when a list is empty.
struct FreeLists {
  void *scanned[maxInlineGranules + 1];
  void *pointerFree[maxInlineGranules + 1];
};

/// The part that compiled code knows. The runtime keeps more after it.
struct Thread {
  /// A method whose frame lies below this address throws StackOverflowError.
  uintptr_t stackLimit;
  /// Those of the carrier thread, so compiled code reads this again after a call.
  FreeLists *freeLists;
  /// The java.lang.Thread.
  Object *current;
};

} // namespace jaot::abi

#endif
