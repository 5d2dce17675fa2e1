// Searching and coding Latin-1 and UTF-16 text, with SSE2. Nothing here reads outside its range:
// the last vector of a range overlaps the one before it.

#include "intrinsics/x86_64/Processor.h"

#include <algorithm>

namespace jaot::intrinsics {

namespace {

/// One bit for each byte of the units that are equal to `unit`.
unsigned matches(const uint8_t *units, unsigned unit) {
  return _mm_movemask_epi8(_mm_cmpeq_epi8(load(units), _mm_set1_epi8(static_cast<char>(unit))));
}

/// The same, but only for the first byte of each.
unsigned matches(const uint16_t *units, unsigned unit) {
  __m128i equal = _mm_cmpeq_epi16(load(units), _mm_set1_epi16(static_cast<short>(unit)));
  return _mm_movemask_epi8(equal) & 0x5555;
}

/// Looks for the first and last units of the pattern at once, which rules out most places.
template <typename Unit, typename PatternUnit>
int32_t search(const Unit *text, int32_t from, int32_t end, const PatternUnit *pattern,
               int32_t length) {
  constexpr int32_t lanes = 16 / sizeof(Unit);
  unsigned first = pattern[0], last = pattern[length - 1];
  auto matchesAt = [&](int32_t at) {
    for (int32_t index = 1; index < length - 1; ++index)
      if (text[at + index] != pattern[index])
        return false;
    return true;
  };
  int32_t limit = end - length + 1;
  if (limit - from < lanes) {
    for (int32_t at = from; at < limit; ++at)
      if (text[at] == first && text[at + length - 1] == last && matchesAt(at))
        return at;
    return -1;
  }
  for (int32_t at = from, final = limit - lanes;; at = std::min(at + lanes, final)) {
    unsigned bits = matches(text + at, first) & matches(text + at + length - 1, last);
    for (; bits != 0; bits &= bits - 1)
      if (int32_t place = at + __builtin_ctz(bits) / int32_t{sizeof(Unit)}; matchesAt(place))
        return place;
    if (at == final)
      return -1;
  }
}

} // namespace

extern "C" int32_t jaot_search_latin1(const uint8_t *text, int32_t from, int32_t end,
                                      const uint8_t *pattern, int32_t length) {
  return search(text, from, end, pattern, length);
}

extern "C" int32_t jaot_search_utf16(const uint16_t *text, int32_t from, int32_t end,
                                     const uint16_t *pattern, int32_t length) {
  return search(text, from, end, pattern, length);
}

extern "C" int32_t jaot_search_utf16_for_latin1(const uint16_t *text, int32_t from, int32_t end,
                                                const uint8_t *pattern, int32_t length) {
  return search(text, from, end, pattern, length);
}

extern "C" int32_t jaot_find_latin1(const uint8_t *text, int32_t from, int32_t end, int32_t unit) {
  auto *found = static_cast<const uint8_t *>(memchr(text + from, unit, end - from));
  return found ? static_cast<int32_t>(found - text) : -1;
}

extern "C" int32_t jaot_find_utf16(const uint16_t *text, int32_t from, int32_t end, int32_t unit) {
  auto pattern = static_cast<uint16_t>(unit);
  if (pattern != unit)
    return -1;
  __m128i wanted = _mm_set1_epi16(static_cast<short>(unit));
  auto equalAt = [&](int32_t at) { return _mm_cmpeq_epi16(load(text + at), wanted); };
  for (; end - from > 32; from += 32)
    if (_mm_movemask_epi8(equalAt(from) | equalAt(from + 8) | equalAt(from + 16) |
                          equalAt(from + 24)))
      break;
  return search(text, from, end, &pattern, 1);
}

/// How many bytes come before the first one that is not ASCII.
extern "C" int32_t jaot_count_ascii(const int8_t *array, int32_t start, int32_t count) {
  const int8_t *bytes = array + start;
  int32_t at = 0;
  if (count < 16) {
    while (at < count && bytes[at] >= 0)
      ++at;
    return at;
  }
  for (; count - at >= 64; at += 64)
    if (const int8_t *block = bytes + at;
        _mm_movemask_epi8(load(block) | load(block + 16) | load(block + 32) | load(block + 48)))
      break;
  for (; at < count; at += 16) {
    at = std::min(at, count - 16);
    if (unsigned bits = _mm_movemask_epi8(load(bytes + at)))
      return at + __builtin_ctz(bits);
  }
  return count;
}

extern "C" void jaot_widen(const uint8_t *source, int32_t sourceStart, uint16_t *target,
                           int32_t targetStart, int32_t count) {
  source += sourceStart;
  target += targetStart;
  auto widen8 = [&](int32_t at) {
    store(target + at, _mm_unpacklo_epi8(_mm_loadu_si64(source + at), __m128i{}));
  };
  if (count < 8) {
    std::copy_n(source, count, target);
    return;
  }
  for (int32_t at = 0; at < count - 8; at += 8)
    widen8(at);
  widen8(count - 8);
}

/// Stops before the first unit with one of the `forbidden` bits, and returns how many it copied.
extern "C" int32_t jaot_narrow(const uint16_t *source, int32_t sourceStart, uint8_t *target,
                               int32_t targetStart, int32_t count, int32_t forbidden) {
  source += sourceStart;
  target += targetStart;
  __m128i mask = _mm_set1_epi16(static_cast<short>(forbidden));
  auto fits = [&](__m128i units) {
    return _mm_movemask_epi8(_mm_cmpeq_epi8(units & mask, __m128i{})) == 0xffff;
  };
  int32_t at = 0;
  for (; count - at >= 16; at += 16) {
    __m128i low = load(source + at), high = load(source + at + 8);
    if (!fits(low | high))
      break;
    store(target + at, _mm_packus_epi16(low, high));
  }
  for (; count >= 8 && at < count; at += 8) {
    at = std::min(at, count - 8);
    __m128i units = load(source + at);
    if (!fits(units))
      break;
    _mm_storeu_si64(target + at, _mm_packus_epi16(units, units));
  }
  for (; at < count; ++at) {
    // Read once, since another thread may be writing.
    uint16_t unit = source[at];
    if (unit & forbidden)
      break;
    target[at] = unit;
  }
  return at;
}

} // namespace jaot::intrinsics
