// What the collector and stack traces need of the interpreter's stacks.

#include "exceptions/Frames.h"
#include "gc/Cards.h"
#include "gc/Check.h"
#include "gc/MoreRoots.h"
#include "objects/Arena.h"
#include "objects/Objects.h"
#include "threads/JavaThread.h"

#include <atomic>
#include <cstring>

namespace jaot {

namespace {

/// Old values in the dead slots would keep garbage alive. So would the next chunk, which the last
/// element of the current one keeps as a spare.
void clearDeadSlots(abi::InterpreterStack &stack) {
  if (!stack.end)
    return;
  char *chunkEnd = reinterpret_cast<char *>(stack.chunk) + sizeOf(*stack.chunk);
  memset(stack.top, 0, chunkEnd - stack.top);
}

/// Slots are written without barriers. The first element of a chunk is the one before it.
template <typename Visitor> void forEachChunk(const abi::InterpreterStack &stack, Visitor visit) {
  for (abi::Object *chunk = stack.chunk; chunk;) {
    std::span slots(reinterpret_cast<void **>(elementsOf(asArray(*chunk))), asArray(*chunk).length);
    visit(slots);
    chunk = static_cast<abi::Object *>(slots[0]);
  }
}

void visitChunks(gc::WordsVisitor visit) {
  for (JavaThread *platform = JavaThread::newestPlatform(); platform;
       platform = platform->olderPlatform)
    for (JavaThread *thread : {platform, platform->guest.load()})
      if (thread) {
        abi::InterpreterStack &stack = thread->block.interpreter;
        clearDeadSlots(stack);
        visit({reinterpret_cast<void **>(&stack.chunk), 1});
        forEachChunk(stack, visit);
      }
}

/// Java works out the line and the message of a null check, from the class file.
const abi::Site *siteOf(const abi::InterpretedFrame &frame) {
  std::atomic_ref cell(
      *reinterpret_cast<abi::ImageAddress *>(frame.instruction + abi::siteInInstruction));
  abi::ImageAddress known = cell.load(std::memory_order_acquire);
  if (known % 2 == 0)
    return atAddress<abi::Site>(known);
  constexpr size_t mostBytes = 5 + 3 + 1;
  auto *bytes = reinterpret_cast<uint8_t *>(allocateFor(frame.method->owner.get(), mostBytes));
  if (!bytes)
    return nullptr;
  auto *site = reinterpret_cast<const abi::Site *>(bytes);
  abi::writeUleb128(bytes, abi::toZigzag(addressOf(site) - addressOf(frame.method))
                               << abi::Site::flagBits);
  abi::writeUleb128(bytes, known / 2);
  abi::writeUleb128(bytes, 0);
  // A site is compared by its address, so racing threads must agree on one.
  return cell.compare_exchange_strong(known, addressOf(site)) ? site : atAddress<abi::Site>(known);
}

} // namespace

/// Call before a thread gets its first chunk.
extern "C" void jaot_interpreter_prepare() {
  gc::visitMoreRoots = visitChunks;
  InterpretedFrames::siteOf = siteOf;
}

extern "C" void jaot_interpreter_clear_dead_slots(abi::Thread *thread) {
  clearDeadSlots(thread->interpreter);
}

/// A stale word of a frame can lead the checking mode to a chunk that is no longer in use, whose
/// slots would then look like missed barriers.
extern "C" void jaot_interpreter_note_left(abi::Object *chunk) {
  if (gc::isChecking)
    gc::dirtyCards(chunk, sizeOf(*chunk));
}

/// For a virtual thread that is about to leave its carrier, after which its chunks are no roots.
extern "C" void jaot_interpreter_set_aside(abi::Thread *thread) {
  clearDeadSlots(thread->interpreter);
  forEachChunk(thread->interpreter,
               [](std::span<void *> slots) { gc::dirtyCards(slots.data(), slots.size_bytes()); });
}

} // namespace jaot
