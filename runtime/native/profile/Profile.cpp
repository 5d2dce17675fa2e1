#include "profile/Profile.h"

#include "abi/Image.h"
#include "abi/Profile.h"
#include "objects/Objects.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <string_view>
#include <unistd.h>
#include <utility>

namespace jaot {
namespace {

/// Unlike stdio, this takes no lock that an interrupted thread could hold.
class Writer {
public:
  explicit Writer(int descriptor) : descriptor(descriptor) {}

  void put(char c) {
    if (used == sizeof buffer)
      flush();
    buffer[used++] = c;
  }

  void put(const char *text) {
    for (; *text; ++text)
      put(*text);
  }

  void putNumber(uint64_t number) {
    if (number >= 10)
      putNumber(number / 10);
    put(static_cast<char>('0' + number % 10));
  }

  void putName(const char *name) {
    constexpr char digits[] = "0123456789ABCDEF";
    for (; *name; ++name) {
      if (abi::isPlainInProfile(*name)) {
        put(*name);
        continue;
      }
      put('%');
      put(digits[static_cast<uint8_t>(*name) >> 4]);
      put(digits[*name & 15]);
    }
  }

  /// False if any write has failed.
  bool flush() {
    for (size_t done = 0; isSound && done < used;) {
      ssize_t written = write(descriptor, buffer + done, used - done);
      isSound = written >= 0 || errno == EINTR;
      done += std::max<ssize_t>(written, 0);
    }
    used = 0;
    return isSound;
  }

private:
  int descriptor;
  char buffer[8192];
  size_t used = 0;
  bool isSound = true;
};

void putReceivers(Writer &out, const abi::ReceiverCounts &counts) {
  out.put("\"calls\":");
  out.putNumber(counts.calls);
  out.put(",\"classes\":{");
  const char *opening = "\"";
  for (abi::ReceiverCounts::Entry entry : counts.entries) {
    if (entry.classRef == 0)
      continue;
    out.put(std::exchange(opening, ",\""));
    out.putName(atAddress<abi::ClassRecord>(entry.classRef)->name);
    out.put("\":");
    out.putNumber(entry.count);
  }
  out.put('}');
}

bool writeTo(int descriptor) {
  Writer out(descriptor);
  const uint64_t *counter = jaot_image.counters;
  for (const char *text = jaot_image.profileText; *text; ++text) {
    if (*text == abi::countMark) {
      out.putNumber(*counter++);
    } else if (*text == abi::receiversMark) {
      putReceivers(out, *reinterpret_cast<const abi::ReceiverCounts *>(counter));
      counter += sizeof(abi::ReceiverCounts) / sizeof *counter;
    } else {
      out.put(*text);
    }
  }
  return out.flush();
}

} // namespace

void writeProfile() {
  static std::atomic<bool> started;
  if (!jaot_image.profileText || started.exchange(true))
    return;
  const char *path = getenv("JAOT_PROFILE");
  if (!path || !*path)
    path = jaot_image.profileName;
  char inFolder[PATH_MAX];
  if (std::string_view(path).ends_with('/')) {
    snprintf(inFolder, sizeof inFolder, "%s%d.profile", path, getpid());
    path = inFolder;
  }
  // An earlier profile stays whole until the new one is.
  char scratch[PATH_MAX + 16];
  snprintf(scratch, sizeof scratch, "%s.%d", path, getpid());
  int descriptor = open(scratch, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor >= 0 && writeTo(descriptor) && close(descriptor) == 0 &&
      rename(scratch, path) == 0)
    return;
  dprintf(STDERR_FILENO, "jaot: cannot write the profile %s: %m\n", path);
  if (descriptor >= 0)
    unlink(scratch);
}

} // namespace jaot

/// A class that finds no entry wears down the rarest one, so those of start-up give way. Races lose
/// only counts.
extern "C" void jaot_count_receiver(jaot::abi::ReceiverCounts *counts,
                                    jaot::abi::Object *receiver) {
  ++counts->calls;
  jaot::abi::ReceiverCounts::Entry *rarest = counts->entries;
  for (jaot::abi::ReceiverCounts::Entry &entry : counts->entries) {
    if (entry.classRef == receiver->classRef) {
      ++entry.count;
      return;
    }
    if (entry.count < rarest->count)
      rarest = &entry;
  }
  if (uint64_t count = rarest->count; count > 1)
    rarest->count = count - 1;
  else
    *rarest = {receiver->classRef, 1};
}
