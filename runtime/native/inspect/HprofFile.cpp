#include "inspect/HprofFile.h"

#include "gc/WorkList.h"

#include <cerrno>
#include <cstring>
#include <ctime>
#include <endian.h>
#include <unistd.h>

namespace jaot::inspect {

constexpr size_t bufferSize = 1 << 20;

HprofFile::HprofFile(int descriptor)
    : descriptor(descriptor), buffer(static_cast<uint8_t *>(gc::mapScratch(bufferSize))) {
  for (char letter : "JAVA PROFILE 1.0.2")
    put(letter, 1);
  putInt(sizeof(void *));
  put(time(nullptr) * 1000, sizeof(uint64_t));
}

HprofFile::~HprofFile() { munmap(buffer, bufferSize); }

void HprofFile::begin(Tag tag) {
  endRecord();
  put(uint8_t(tag), 1);
  // The time since the header's, and room for the length.
  put(0, 2 * sizeof(uint32_t));
  recordStart = size();
  isInSegment = tag == Tag::Segment;
}

void HprofFile::begin(Part part, size_t elementBytes) {
  if (!isInSegment || size() - recordStart + elementBytes > bufferSize)
    begin(Tag::Segment);
  put(uint8_t(part), 1);
}

void HprofFile::put(uint64_t number, unsigned size) {
  if (used + sizeof number > bufferSize)
    flush();
  uint64_t bytes = htobe64(number << 8 * (sizeof number - size));
  memcpy(buffer + used, &bytes, sizeof bytes);
  used += size;
}

int HprofFile::finish() {
  begin(Tag::End);
  flush();
  return error;
}

void HprofFile::endRecord() {
  if (!recordStart)
    return;
  uint32_t length = htobe32(size() - recordStart);
  if (uint64_t position = recordStart - sizeof length; position >= flushed)
    memcpy(buffer + (position - flushed), &length, sizeof length);
  else
    writeAt(position, reinterpret_cast<uint8_t *>(&length), sizeof length);
}

void HprofFile::flush() {
  writeAt(flushed, buffer, used);
  flushed += used;
  used = 0;
}

void HprofFile::writeAt(uint64_t position, const uint8_t *bytes, size_t count) {
  for (size_t done = 0; done < count && !error;) {
    ssize_t written = pwrite(descriptor, bytes + done, count - done, off_t(position + done));
    if (written > 0)
      done += written;
    else if (errno != EINTR)
      error = errno;
  }
}

} // namespace jaot::inspect
