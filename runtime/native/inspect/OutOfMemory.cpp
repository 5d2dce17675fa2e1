// What the options ask for at the first OutOfMemoryError that the runtime throws.

#include "gc/Mutators.h"
#include "inspect/HeapDump.h"
#include "system/Mutex.h"
#include "system/Settings.h"

#include <climits>
#include <cstdio>
#include <cstring>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

extern "C" int64_t jaot_monotonic_nanos();

namespace jaot::inspect {
namespace {

/// The option may name a file or a folder, and %p in it stands for the process.
void chooseDumpPath(char (&path)[PATH_MAX]) {
  size_t length = 0;
  auto append = [&](const char *pattern) {
    for (; *pattern && length < sizeof path - 16; ++pattern) {
      if (strncmp(pattern, "%p", 2) == 0) {
        length += snprintf(path + length, sizeof path - length, "%d", getpid());
        ++pattern;
      } else {
        path[length++] = *pattern;
      }
    }
    path[length] = 0;
  };
  append(settings.heapDumpPath);
  struct stat status;
  if (length != 0 && (stat(path, &status) != 0 || !S_ISDIR(status.st_mode)))
    return;
  append(length == 0 || path[length - 1] == '/' ? "" : "/");
  append("java_pid%p.hprof");
}

void dumpForError(const char *message) {
  char path[PATH_MAX];
  chooseDumpPath(path);
  dprintf(STDOUT_FILENO, "java.lang.OutOfMemoryError: %s\nDumping heap to %s ...\n", message, path);
  int64_t start = jaot_monotonic_nanos();
  int64_t size = dumpHeap(path, /*collectsFirst=*/false);
  int64_t millis = (jaot_monotonic_nanos() - start) / 1'000'000;
  if (size < 0)
    dprintf(STDOUT_FILENO, "Unable to create %s: %s\n", path, strerror(int(-size)));
  else
    dprintf(STDOUT_FILENO, "Heap dump file created [%ld bytes in %ld.%03ld secs]\n", size,
            millis / 1000, millis % 1000);
}

} // namespace

extern "C" [[gnu::visibility("hidden")]] void jaot_report_out_of_memory_blocked(bool isHeapFull) {
  // Another thread must not end the process in the middle of the dump.
  static constinit Mutex mutex;
  static bool hasDumped;
  MutexLock lock(mutex);
  const char *message = isHeapFull ? "Java heap space" : "Requested array size exceeds VM limit";
  if (settings.dumpsOnOutOfMemory && !std::exchange(hasDumped, true))
    dumpForError(message);
  if (settings.exitsOnOutOfMemory) {
    dprintf(STDOUT_FILENO, "Terminating due to java.lang.OutOfMemoryError: %s\n", message);
    _exit(3);
  }
}

JAOT_DEFINE_BLOCKED(jaot_report_out_of_memory, jaot_report_out_of_memory_blocked)

// For the flags of HotSpotDiagnosticMXBean.

extern "C" bool jaot_dumps_on_out_of_memory() { return settings.dumpsOnOutOfMemory; }

extern "C" void jaot_set_dumps_on_out_of_memory(bool dumps) { settings.dumpsOnOutOfMemory = dumps; }

extern "C" const char *jaot_heap_dump_path() { return settings.heapDumpPath; }

/// Another thread may be reading the old one, so that is not freed.
extern "C" void jaot_set_heap_dump_path(const char *path) {
  if (const char *copy = strdup(path))
    settings.heapDumpPath = copy;
}

} // namespace jaot::inspect
