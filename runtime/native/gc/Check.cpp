#include "gc/Check.h"

#include "gc/Collector.h"
#include "gc/MoreRoots.h"
#include "gc/Stacks.h"
#include "gc/StartupObjects.h"
#include "gc/WorkList.h"

#include <unistd.h>

namespace jaot::gc {
namespace {

/// A bit for each granule of 4 GB. In a larger heap some objects pass unchecked.
constexpr size_t seenBytes = (size_t{1} << 32) / abi::granuleSize / 8;
uint8_t *seen;
constinit WorkList<void *> pending;

void reach(void *object) {
  uint32_t granule = uint32_t(reinterpret_cast<uintptr_t>(object)) / abi::granuleSize;
  if (seen[granule / 8] & 1 << granule % 8)
    return;
  seen[granule / 8] |= 1 << granule % 8;
  pending.push(object);
}

const char *classNameOf(const void *object) {
  const auto &header = *static_cast<const abi::Object *>(object);
  return header.classRef ? classOf(header).name : "an empty cell";
}

/// `holder` is null for a root.
void follow(std::span<void *const> words, const void *holder) {
  for (void *const &word : words) {
    if (!word || collector::findObject(word) != word)
      continue;
    if (!collector::isMarked(word)) {
      char line[512];
      size_t length =
          snprintf(line, sizeof line, "%.200s at %p is held at %p by %.200s\n", classNameOf(word),
                   word, static_cast<const void *>(&word), holder ? classNameOf(holder) : "a root");
      [[maybe_unused]] ssize_t written = write(STDERR_FILENO, line, length);
      fatal("a collection has missed a reachable object");
    }
    reach(word);
  }
}

void followRange(char *from, size_t bytes) {
  follow({reinterpret_cast<void **>(from), bytes / sizeof(void *)}, nullptr);
}

/// A dead word of a frame may point to a cell that has been reused since.
void followFrameWord(void *word) {
  if (void *object = collector::findObject(word); object && collector::isMarked(object))
    reach(object);
}

} // namespace

void checkMarks() {
  seen = static_cast<uint8_t *>(mapScratch(seenBytes));
  followRange(jaot_image.rootsBegin, jaot_image.rootsEnd - jaot_image.rootsBegin);
  for (const abi::MortalArea *area : {&jaot_image.mortal, &startupArea()})
    followRange(area->begin, area->changingSize);
  for (Mutator *thread = firstMutator(); thread; thread = thread->next)
    forEachStackWord(*thread, /*skipsDead=*/false, followFrameWord);
  if (visitMoreRoots)
    visitMoreRoots([](std::span<void *const> words) { follow(words, nullptr); });
  while (!pending.isEmpty()) {
    void *object = pending.pop();
    Contents contents = collector::contentsOf(object);
    if (contents.kind != Kind::Frames)
      follow(contents.words, object);
    else
      for (void *word : contents.words)
        followFrameWord(word);
  }
  munmap(seen, seenBytes);
}

} // namespace jaot::gc
