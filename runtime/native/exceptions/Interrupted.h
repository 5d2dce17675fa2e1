// Finding the Java frames of a thread from inside a signal handler.

#ifndef JAOT_EXCEPTIONS_INTERRUPTED_H
#define JAOT_EXCEPTIONS_INTERRUPTED_H

#include "exceptions/Frames.h"

#include <ucontext.h>

namespace jaot {

struct InterruptedStack {
  /// Call in the handler that received `context`. False if it finds no Java frame.
  bool find(const ucontext_t &context);

  template <typename Visitor> void walk(Visitor &&visit) const {
    if (visitSites(innermost, visit))
      walkVisibleFrames(&frame, visit);
  }

  /// Where the innermost compiled method is. Between two calls that is an estimate.
  Call innermost = {};
  /// Of that method.
  Frame frame = {};
};

} // namespace jaot

#endif
