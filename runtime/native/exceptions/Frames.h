// Walking Java frames. A frame is reported as its abi::Site, and Java keeps the address of that.

#ifndef JAOT_EXCEPTIONS_FRAMES_H
#define JAOT_EXCEPTIONS_FRAMES_H

#include "abi/Thread.h"
#include "exceptions/Reentry.h"
#include "objects/Objects.h"
#include <utility>

namespace jaot {

/// As HotSpot's MaxJavaStackTraceDepth.
constexpr int32_t maxTraceDepth = 1024;

/// The frames that those of the interpreter's loop stand for, innermost first.
struct InterpretedFrames {
  explicit InterpretedFrames(const abi::Thread &thread) : next(thread.interpreter.frame) {}

  /// On entry, the loop has no frame yet.
  static bool standsForOne(const abi::Site &site) {
    return site.method().flags & abi::IsInterpreterLoop && site.bytecodeIndex() != 0;
  }

  /// Null if the frame is not to be shown.
  const abi::Site *take() {
    if (std::exchange(skipsOne, false) || !next)
      return nullptr;
    const abi::InterpretedFrame &frame = *std::exchange(next, next->caller);
    uint32_t flags = frame.method->flags;
    bool isShown = !(flags & abi::IsHidden) || (seeksCaller && flags & abi::IsOfHiddenClass);
    return isShown ? siteOf(frame) : nullptr;
  }

  /// Null if memory has run out. The interpreter sets this, so that a closed build lacks the code.
  static inline const abi::Site *(*siteOf)(const abi::InterpretedFrame &);

  const abi::InterpretedFrame *next;
  bool seeksCaller = false;
  /// For an interrupted loop that has yet to push its frame, or has popped it.
  bool skipsOne = false;
};

/// Calls `visit` for the call's site and those that it was inlined into, hidden or not. False if
/// `visit` returned false.
template <typename Visitor> bool visitSites(const Call &call, Visitor &visit) {
  for (const abi::Site *site = call.site ? atAddress<abi::Site>(call.site) : nullptr; site;
       site = site->caller())
    if (!visit(*site))
      return false;
  return true;
}

/// Visits the sites of the callers of `frame`, until `visit` returns false.
template <typename Visitor> void walkFrames(const Frame *frame, Visitor &&visit) {
  for (Call call;; frame = frame->caller) {
    frame = skipForeignFrames(frame);
    if (!frame->returnAddress || !CallCache::find(frame->returnAddress, call) ||
        !visitSites(call, visit))
      return;
  }
}

/// A visitor that gives `visit` the sites that a trace shows.
template <typename Visitor> auto visibleSites(InterpretedFrames interpreted, Visitor &visit) {
  return [interpreted, &visit](const abi::Site &site) mutable {
    if (!(site.method().flags & abi::IsHidden))
      return visit(site);
    const abi::Site *own = InterpretedFrames::standsForOne(site) ? interpreted.take() : nullptr;
    return !own || visit(*own);
  };
}

template <typename Visitor>
void walkVisibleFrames(const Frame *frame, InterpretedFrames interpreted, Visitor &&visit) {
  walkFrames(frame, visibleSites(interpreted, visit));
}

/// Stores sites until the array is full.
struct SiteCollector {
  bool operator()(const abi::Site &site) {
    sites[count++] = addressOf(&site);
    return count < capacity;
  }

  abi::ImageAddress *sites;
  int32_t capacity;
  int32_t count = 0;
};

} // namespace jaot

#endif
