// Finding the Java frames of a thread from inside a signal handler.

#ifndef JAOT_EXCEPTIONS_INTERRUPTED_H
#define JAOT_EXCEPTIONS_INTERRUPTED_H

#include "exceptions/Frames.h"

#include <ucontext.h>

namespace jaot {

struct InterruptedStack {
  /// Call in the handler that received `context`. False if it finds no Java frame.
  bool find(const ucontext_t &context);

  template <typename Visitor> void walk(const abi::Thread &thread, Visitor &&visit) const {
    bool goesOn = true;
    InterpretedFrames interpreted = pairFrames(thread, [&](InterpretedFrames &frames) {
      const abi::Site *site = frames.take();
      goesOn = !site || visit(*site);
    });
    if (goesOn)
      walkAll(visibleSites(interpreted, visit));
  }

  /// The interpreted frames that the sites stand for. The innermost site is an estimate, so it may
  /// be wrong about whether the loop has a frame. `takeExtra` must take one that has no site.
  template <typename Taker>
  InterpretedFrames pairFrames(const abi::Thread &thread, Taker &&takeExtra) const {
    InterpretedFrames interpreted(thread);
    int32_t surplus = interpreted.next ? countSurplus(interpreted.next) : 0;
    interpreted.skipsOne = surplus < 0;
    if (surplus > 0)
      takeExtra(interpreted);
    return interpreted;
  }

  template <typename Visitor> void walkAll(Visitor &&visit) const {
    if (visitSites(innermost, visit))
      walkFrames(&frame, visit);
  }

  /// How many more interpreted frames there are than sites that stand for one.
  int32_t countSurplus(const abi::InterpretedFrame *interpreted) const;

  /// Where the innermost compiled method is. Between two calls that is an estimate.
  Call innermost = {};
  /// Of that method.
  Frame frame = {};
  /// Where that lies in the stack. Null at the start and the end of the method.
  const Frame *base = nullptr;
};

} // namespace jaot

#endif
