// Finds the monitors that each frame of a thread holds, by the abi::MonitorMarks in the frames.
// As on HotSpot, the newest comes first.

#include "gc/Cards.h"
#include "threads/LockWord.h"
#include "threads/Sampling.h"

#include <algorithm>

namespace jaot::inspect {
namespace {

static_assert(abi::maxMarkedDepth < lock_word::ownerUnit);

class MonitorSearch final : public StackVisitor {
public:
  MonitorSearch(abi::Array &monitors, int32_t *depths)
      : monitors(reinterpret_cast<abi::Object **>(elementsOf(monitors))), depths(depths),
        capacity(monitors.length) {}

  void visit(const InterruptedStack &stack, const abi::Thread &thread) override {
    owner = thread.lockOwner;
    InterpretedFrames interpreted =
        stack.pairFrames(thread, [&](InterpretedFrames &frames) { searchInterpreted(frames); });
    // Below the innermost frame lie only those of C functions and of this handler.
    const void *low = __builtin_frame_address(0);
    searchCompiled(stack.innermost, low, stack.base ? stack.base : low, interpreted);
    low = stack.base ? stack.base : low;
    const Frame *frame = skipForeignFrames(&stack.frame);
    for (Call call; frame->returnAddress && CallCache::find(frame->returnAddress, call);
         frame = skipForeignFrames(frame->caller))
      searchCompiled(call, std::exchange(low, frame->caller), frame->caller, interpreted);
  }

private:
  /// The thread does not own a monitor that it is waiting for, or that Object.wait has released.
  void add(abi::Object *object) {
    if (!object || (object->lockWord & lock_word::ownerMask) != owner || count == capacity)
      return;
    depths[count] = depth;
    monitors[count] = object;
    gc::dirtyCards(&monitors[count++], sizeof(void *));
  }

  /// A virtual thread leaves copies of its marks in its carrier's stack.
  bool isOwn(const abi::MonitorMark &mark) const {
    return mark.state == abi::MonitorMark::held &&
           (mark.ownerAndDepth & lock_word::ownerMask) == owner;
  }

  void searchInterpreted(InterpretedFrames &interpreted) {
    const auto *end = reinterpret_cast<const abi::MonitorMark *>(interpreted.next);
    if (!interpreted.take())
      return;
    const abi::MonitorMark *mark = end;
    while (isOwn(mark[-1]))
      --mark;
    for (; mark != end; ++mark)
      add(mark->object);
    ++depth;
  }

  /// The site of the innermost frame is an estimate, which can lack some of the inlined methods.
  void searchCompiled(const Call &call, const void *low, const void *high,
                      InterpretedFrames &interpreted) {
    uint32_t inlined = 0;
    auto countSite = [&](const abi::Site &) { return ++inlined != 0; };
    visitSites(call, countSite);
    uint32_t deepest = std::min(inlined - 1, abi::maxMarkedDepth);
    auto search = [&](const abi::Site &site) {
      --inlined;
      if (site.method().flags & abi::IsHidden) {
        if (InterpretedFrames::standsForOne(site))
          searchInterpreted(interpreted);
        return true;
      }
      for (const auto *word = static_cast<void *const *>(high) - 2; word >= low; --word) {
        const auto &mark = *reinterpret_cast<const abi::MonitorMark *>(word);
        if (isOwn(mark) && std::min(mark.ownerAndDepth - owner, deepest) == inlined)
          add(mark.object);
      }
      ++depth;
      return true;
    };
    visitSites(call, search);
  }

  abi::Object **monitors;
  int32_t *depths;
  int32_t capacity;
  int32_t count = 0;
  uint32_t owner = 0;
  /// How many frames a trace shows above the one that is being searched.
  int32_t depth = 0;
};

} // namespace

/// As jaot_thread_sample, and also stores monitors with the depths of their frames, until
/// `monitors` is full.
extern "C" int32_t jaot_sample_monitors(JavaThread *platformThread, const abi::Object *thread,
                                        abi::ImageAddress *sites, int32_t capacity,
                                        abi::Array *monitors, int32_t *depths) {
  MonitorSearch search(*monitors, depths);
  return sampleThread(*platformThread, thread, {sites, capacity}, &search);
}

} // namespace jaot::inspect
