// A page that still is the file's has never been written, so it refers to nothing in the heap. To
// scan it would cost time, and bring it into memory. The kernel's pagemap tells which pages those
// are; see Documentation/admin-guide/mm/pagemap.rst.

#include "gc/ImageRoots.h"

#include "abi/Image.h"

#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <span>
#include <unistd.h>

namespace jaot::gc {
namespace {

/// A smaller range is scanned whole, which takes about as long as opening and reading the pagemap.
constexpr ptrdiff_t leastBytesToAsk = 128 << 10;

bool isWritten(uint64_t entry) {
  constexpr uint64_t present = 1ULL << 63, swapped = 1ULL << 62, ofFile = 1ULL << 61;
  return (entry & swapped) || (entry & (present | ofFile)) == present;
}

class PageMap {
public:
  PageMap() = default;
  PageMap(const PageMap &) = delete;
  ~PageMap() {
    if (file >= 0)
      close(file);
  }

  bool read(uintptr_t firstPage, std::span<uint64_t> entries) const {
    return pread(file, entries.data(), entries.size_bytes(), off_t(firstPage * sizeof(uint64_t))) ==
           ssize_t(entries.size_bytes());
  }

  /// Tries the map on a written page and an unwritten one, since an emulator may show no map, or
  /// its own.
  bool isOfThisProgram() const {
    static volatile int written = 1;
    written = written + 1;
    uint64_t data, constants;
    return read(pageOf(&written), {&data, 1}) && isWritten(data) &&
           read(pageOf(&jaot_image), {&constants, 1}) && !isWritten(constants);
  }

  uintptr_t pageOf(const volatile void *address) const {
    return reinterpret_cast<uintptr_t>(address) / pageSize;
  }

  const size_t pageSize = getpagesize();

private:
  int file = open("/proc/self/pagemap", O_RDONLY | O_CLOEXEC);
};

/// Returns the address up to which it has scanned. The caller scans the rest whole.
char *scanWrittenPages(char *from, char *end, Scanner scan) {
  PageMap map;
  if (!map.isOfThisProgram())
    return from;
  uint64_t buffer[512];
  while (from < end) {
    uintptr_t page = map.pageOf(from);
    std::span entries(buffer, std::min(std::size(buffer), map.pageOf(end - 1) + 1 - page));
    if (!map.read(page, entries))
      break;
    for (uint64_t entry : entries) {
      char *next = std::min(reinterpret_cast<char *>(++page * map.pageSize), end);
      if (isWritten(entry))
        scan(from, next);
      from = next;
    }
  }
  return from;
}

} // namespace

void scanWrittenParts(char *from, char *end, Scanner scan) {
  int savedErrno = errno;
  if (end - from >= leastBytesToAsk)
    from = scanWrittenPages(from, end, scan);
  scan(from, end);
  errno = savedErrno;
}

} // namespace jaot::gc
