// How an instrumented executable counts, and writes its profile. The compiler gives it the text of
// the file, with a mark wherever the next counters go.

#ifndef JAOT_ABI_PROFILE_H
#define JAOT_ABI_PROFILE_H

#include "abi/Object.h"

namespace jaot::abi {

/// Stands for one counter.
constexpr char countMark = 1;
/// Stands for a ReceiverCounts, as the members "calls" and "classes" of an object.
constexpr char receiversMark = 2;

struct ReceiverCounts {
  uint64_t calls;
  struct Entry {
    int64_t classRef;
    uint64_t count;
  } entries[4];
};

/// Any other byte of a name is written as % and two hexadecimal digits.
constexpr bool isPlainInProfile(char c) {
  return c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '%';
}

} // namespace jaot::abi

extern "C" void jaot_count_receiver(jaot::abi::ReceiverCounts *counts, jaot::abi::Object *receiver);

#endif
