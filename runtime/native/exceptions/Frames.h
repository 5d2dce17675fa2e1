// Walking Java frames. A frame is reported as its abi::Site, and Java keeps the address of that.

#ifndef JAOT_EXCEPTIONS_FRAMES_H
#define JAOT_EXCEPTIONS_FRAMES_H

#include "exceptions/Reentry.h"
#include "objects/Objects.h"

namespace jaot {

/// As HotSpot's MaxJavaStackTraceDepth.
constexpr int32_t maxTraceDepth = 1024;

/// Calls `visit` for the call's site and those that it was inlined into, but not for hidden ones.
/// False if `visit` returned false.
template <typename Visitor> bool visitSites(const Call &call, Visitor &visit) {
  for (uint32_t number = call.site; number;) {
    const abi::Site &site = siteAt(call.sites, number);
    if (!(methodOf(site).flags & abi::IsHidden) && !visit(site))
      return false;
    number = site.caller;
  }
  return true;
}

/// Visits the callers of `frame`, until `visit` returns false. If the frames are a copy,
/// `displacement` is how far they have moved.
template <typename Visitor>
void walkVisibleFrames(const Frame *frame, Visitor &&visit, ptrdiff_t displacement = 0) {
  for (Call call;; frame = displaced(frame->caller, displacement)) {
    frame = skipForeignFrames(frame);
    if (!frame->returnAddress || !CallCache::find(frame->returnAddress, call) ||
        !visitSites(call, visit))
      return;
  }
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
