// Walking the Java frames of the running thread, for jaot.runtime.StackTraces. A frame is reported
// as the address of its abi::Site. Java calls these functions directly, and each starts at its
// caller.

#include "exceptions/Calls.h"
#include "objects/Objects.h"

#include <cstring>

namespace jaot {
namespace {

/// Calls `visit` for each frame that is not hidden, inlined ones too, until it returns false.
template <typename Visitor> void walkVisibleFrames(const void *framePointer, Visitor visit) {
  auto *frame = static_cast<const Frame *>(framePointer);
  for (Call call; CallCache::find(frame->returnAddress, call); frame = frame->caller) {
    for (uint32_t number = call.site; number;) {
      const abi::Site &site = atAddress<abi::Site>(call.sites)[number - 1];
      const abi::MethodRecord &method = *atAddress<abi::MethodRecord>(site.method);
      if (!(method.flags & abi::IsHidden) && !visit(site, method))
        return;
      number = site.caller;
    }
  }
}

/// Recognises the frames that only make the exception: fillInStackTrace, then its constructors.
class ConstructionFilter {
public:
  explicit ConstructionFilter(const abi::Object &exception) : type(classOf(exception)) {}

  bool skips(const abi::MethodRecord &method) {
    if (phase == Filling && !isOwn(method, "fillInStackTrace"))
      phase = Constructing;
    if (phase == Constructing && !isOwn(method, "<init>"))
      phase = Done;
    return phase != Done;
  }

private:
  bool isOwn(const abi::MethodRecord &method, const char *name) const {
    return strcmp(atAddress<char>(method.name), name) == 0 &&
           jaot_is_subtype(&type, atAddress<abi::ClassRecord>(method.owner));
  }

  const abi::ClassRecord &type;
  enum { Filling, Constructing, Done } phase = Filling;
};

} // namespace

/// Returns the number of frames, up to `limit`, and stores them unless `sites` is null.
extern "C" int32_t jaot_trace_capture(const abi::Object *exception, abi::ImageAddress *sites,
                                      int32_t limit) {
  ConstructionFilter filter(*exception);
  int32_t count = 0;
  walkVisibleFrames(__builtin_frame_address(0),
                    [&](const abi::Site &site, const abi::MethodRecord &method) {
                      if (filter.skips(method))
                        return true;
                      if (count == limit)
                        return false;
                      if (sites)
                        sites[count] = addressOf(&site);
                      ++count;
                      return true;
                    });
  return count;
}

/// The frame with `depth` frames above it, or zero.
extern "C" abi::ImageAddress jaot_trace_frame(int32_t depth) {
  abi::ImageAddress found = 0;
  walkVisibleFrames(__builtin_frame_address(0),
                    [&](const abi::Site &site, const abi::MethodRecord &) {
                      if (depth-- == 0)
                        found = addressOf(&site);
                      return !found;
                    });
  return found;
}

} // namespace jaot
