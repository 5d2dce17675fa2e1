// What the files for x86-64 define, in plain C++ and on libc and zlib. Where there is nothing
// better than the JDK's Java code, a function declines, and that code runs.

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <zlib.h>

namespace {

template <typename Unit, typename PatternUnit>
int32_t search(const Unit *text, int32_t from, int32_t end, const PatternUnit *pattern,
               int32_t length) {
  if (end - from < length)
    return -1;
  const Unit *found = std::search(text + from, text + end, pattern, pattern + length);
  return found == text + end ? -1 : static_cast<int32_t>(found - text);
}

template <typename Element>
uint32_t hashOf(const void *array, int32_t start, int32_t count, uint32_t hash) {
  for (const Element *next = static_cast<const Element *>(array) + start; count > 0; --count)
    hash = hash * 31 + *next++;
  return hash;
}

uint64_t wordAt(const void *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return word;
}

} // namespace

extern "C" {

int64_t jaot_mismatch(const char *a, const char *b, int64_t size) {
  int64_t at = 0;
  while (size - at >= 8 && wordAt(a + at) == wordAt(b + at))
    at += 8;
  at = std::mismatch(a + at, a + size, b + at).first - a;
  return at == size ? -1 : at;
}

uint32_t jaot_hash_elements(const void *elements, int32_t start, int32_t count, uint32_t hash,
                            int32_t type) {
  switch (type) {
  case 4:
    return hashOf<uint8_t>(elements, start, count, hash);
  case 5:
    return hashOf<uint16_t>(elements, start, count, hash);
  case 8:
    return hashOf<int8_t>(elements, start, count, hash);
  case 9:
    return hashOf<int16_t>(elements, start, count, hash);
  default:
    return hashOf<int32_t>(elements, start, count, hash);
  }
}

int32_t jaot_search_latin1(const uint8_t *text, int32_t from, int32_t end, const uint8_t *pattern,
                           int32_t length) {
  return search(text, from, end, pattern, length);
}

int32_t jaot_search_utf16(const uint16_t *text, int32_t from, int32_t end, const uint16_t *pattern,
                          int32_t length) {
  return search(text, from, end, pattern, length);
}

int32_t jaot_search_utf16_for_latin1(const uint16_t *text, int32_t from, int32_t end,
                                     const uint8_t *pattern, int32_t length) {
  return search(text, from, end, pattern, length);
}

int32_t jaot_find_latin1(const uint8_t *text, int32_t from, int32_t end, int32_t unit) {
  auto *found = static_cast<const uint8_t *>(memchr(text + from, unit, end - from));
  return found ? static_cast<int32_t>(found - text) : -1;
}

int32_t jaot_find_utf16(const uint16_t *text, int32_t from, int32_t end, int32_t unit) {
  return search(text, from, end, &unit, 1);
}

int32_t jaot_count_ascii(const int8_t *array, int32_t start, int32_t count) {
  const int8_t *bytes = array + start;
  int32_t at = 0;
  while (count - at >= 8 && (wordAt(bytes + at) & 0x8080808080808080) == 0)
    at += 8;
  while (at < count && bytes[at] >= 0)
    ++at;
  return at;
}

void jaot_widen(const uint8_t *source, int32_t sourceStart, uint16_t *target, int32_t targetStart,
                int32_t count) {
  std::copy_n(source + sourceStart, count, target + targetStart);
}

int32_t jaot_narrow(const uint16_t *source, int32_t sourceStart, uint8_t *target,
                    int32_t targetStart, int32_t count, int32_t forbidden) {
  int32_t at = 0;
  for (; at < count; ++at) {
    // Read once, since another thread may be writing.
    uint16_t unit = source[sourceStart + at];
    if (unit & forbidden)
      break;
    target[targetStart + at] = unit;
  }
  return at;
}

uint32_t jaot_crc32(uint32_t crc, const uint8_t *bytes, uint32_t size) {
  return crc32(crc, bytes, size);
}

uint32_t jaot_adler32(uint32_t adler, const uint8_t *bytes, uint32_t size) {
  return adler32(adler, bytes, size);
}

int64_t jaot_crc32c(uint32_t, const uint8_t *, uint32_t) { return -1; }
int32_t jaot_base64_encode(const uint8_t *, uint8_t *, int32_t, bool) { return 0; }
int32_t jaot_base64_decode(const uint8_t *, uint8_t *, int32_t, bool) { return 0; }
bool jaot_sha1(uint32_t *, const uint8_t *, int32_t) { return false; }
bool jaot_sha256(uint32_t *, const uint8_t *, int32_t, const uint32_t *) { return false; }
bool jaot_sha512(uint64_t *, const uint8_t *, int32_t, const uint64_t *) { return false; }
bool jaot_aes_block(const uint32_t *, int32_t, int32_t, const uint8_t *, uint8_t *) {
  return false;
}
bool jaot_aes_cbc(const uint32_t *, int32_t, int32_t, uint8_t *, const uint8_t *, uint8_t *,
                  int32_t) {
  return false;
}
bool jaot_aes_ctr(const uint32_t *, int32_t, uint8_t *, const uint8_t *, uint8_t *, int32_t) {
  return false;
}
bool jaot_ghash(uint64_t *, const uint64_t *, const uint8_t *, int32_t) { return false; }

} // extern "C"
