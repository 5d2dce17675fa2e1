// The frames of the running thread, for jaot.exceptions.StackTraces. Java calls these functions
// directly, and each starts at its caller.

#include "exceptions/Frames.h"

#include <cstring>

extern "C" jaot::abi::Object *jaot_new_array(jaot::abi::Thread *, const jaot::abi::ClassRecord *,
                                             int32_t length);

namespace jaot {
namespace {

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
    const char *own = method.name.get();
    return *own == *name && strcmp(own, name) == 0 && jaot_is_subtype(&type, method.owner.get());
  }

  const abi::ClassRecord &type;
  enum { Filling, Constructing, Done } phase = Filling;
};

const Frame *asFrame(const void *framePointer) { return static_cast<const Frame *>(framePointer); }

} // namespace

/// Returns a new array of class `intArray`, or null if the heap is full.
extern "C" abi::Object *jaot_trace_capture(abi::Thread *thread, const abi::Object *exception,
                                           const abi::ClassRecord *intArray) {
  abi::ImageAddress sites[maxTraceDepth];
  SiteCollector collect = {sites, maxTraceDepth};
  ConstructionFilter filter(*exception);
  walkVisibleFrames(
      asFrame(__builtin_frame_address(0)), InterpretedFrames(*thread),
      [&](const abi::Site &site) { return filter.skips(site.method()) || collect(site); });
  abi::Object *trace = jaot_new_array(thread, intArray, collect.count);
  if (trace)
    memcpy(elementsOf(asArray(*trace)), sites, collect.count * sizeof *sites);
  return trace;
}

/// Returns how many frames it stored.
extern "C" int32_t jaot_trace_fill(abi::Thread *thread, abi::ImageAddress *sites,
                                   int32_t capacity) {
  SiteCollector collect = {sites, capacity};
  walkVisibleFrames(asFrame(__builtin_frame_address(0)), InterpretedFrames(*thread), collect);
  return collect.count;
}

/// The frame with `depth` frames above it, or zero.
extern "C" abi::ImageAddress jaot_trace_frame(abi::Thread *thread, int32_t depth) {
  abi::ImageAddress found = 0;
  InterpretedFrames interpreted(*thread);
  interpreted.seeksCaller = true;
  walkVisibleFrames(asFrame(__builtin_frame_address(0)), interpreted, [&](const abi::Site &site) {
    if (depth-- == 0)
      found = addressOf(&site);
    return !found;
  });
  return found;
}

/// The return addresses of the caller and of its caller, as two abi::ImageAddresses. Zero if either
/// lies outside the image.
extern "C" uint64_t jaot_trace_place() {
  const Frame *frame = asFrame(__builtin_frame_address(0))->caller;
  uint64_t inner = frame->returnAddress - jaot_image.base;
  if (inner >> 32)
    return 0;
  uint64_t outer = frame->caller->returnAddress - jaot_image.base;
  return outer >> 32 ? 0 : outer << 32 | inner;
}

/// Zero if the place shows fewer frames, or if an interpreted one may come before that.
extern "C" abi::ImageAddress jaot_place_second_frame(uint64_t place) {
  abi::ImageAddress found = 0;
  int32_t shown = 0;
  auto search = [&](const abi::Site &site) {
    if (!(site.method().flags & abi::IsHidden) && ++shown == 2)
      found = addressOf(&site);
    return !found && !InterpretedFrames::standsForOne(site);
  };
  for (Call call; place; place >>= 32) {
    uintptr_t address = jaot_image.base + static_cast<abi::ImageAddress>(place);
    if (!isCompiledCode(address) || !CallCache::find(address, call) || !visitSites(call, search))
      break;
  }
  return found;
}

extern "C" const abi::MethodRecord *jaot_frame_method(abi::ImageAddress site) {
  return &atAddress<abi::Site>(site)->method();
}

extern "C" const char *jaot_frame_descriptor(abi::ImageAddress site) {
  return jaot_frame_method(site)->descriptor.get();
}

extern "C" uint32_t jaot_frame_bytecode_index(abi::ImageAddress site) {
  return atAddress<abi::Site>(site)->bytecodeIndex();
}

extern "C" uint32_t jaot_frame_line(abi::ImageAddress site) {
  return atAddress<abi::Site>(site)->line();
}

extern "C" bool jaot_frame_checks_null(abi::ImageAddress site) {
  return atAddress<abi::Site>(site)->checksNull();
}

extern "C" const abi::NullMessage *jaot_frame_null_message(abi::ImageAddress site) {
  return &atAddress<abi::Site>(site)->nullMessage();
}

} // namespace jaot
