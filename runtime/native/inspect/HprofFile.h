// The records of an HPROF file, whose numbers are big-endian and whose identifiers are addresses.

#ifndef JAOT_INSPECT_HPROFFILE_H
#define JAOT_INSPECT_HPROFFILE_H

#include <cstddef>
#include <cstdint>

namespace jaot::inspect {

class HprofFile {
public:
  enum class Tag : uint8_t {
    Text = 0x01,
    LoadClass = 0x02,
    Frame = 0x04,
    Trace = 0x05,
    Segment = 0x1C,
    End = 0x2C,
  };

  /// The parts of a segment.
  enum class Part : uint8_t {
    FrameRoot = 0x03,
    ClassRoot = 0x05,
    ThreadRoot = 0x08,
    Class = 0x20,
    Instance = 0x21,
    ObjectArray = 0x22,
    PrimitiveArray = 0x23,
    UnknownRoot = 0xFF,
  };

  /// A record's length has 32 bits, so a longer array is cut.
  static constexpr size_t mostElementBytes = UINT32_MAX - 64;

  /// Writes the header. The file must be new.
  explicit HprofFile(int descriptor);
  HprofFile(const HprofFile &) = delete;
  ~HprofFile();

  /// Each ends the one before. A part opens a segment if it needs one.
  void begin(Tag tag);
  void begin(Part part, size_t elementBytes = 0);

  void put(uint64_t number, unsigned size);
  void putInt(uint32_t number) { put(number, sizeof number); }
  void putId(const void *address) { put(reinterpret_cast<uintptr_t>(address), sizeof address); }

  /// Returns zero, or the errno of the first write that failed.
  int finish();
  uint64_t size() const { return flushed + used; }

private:
  void endRecord();
  void flush();
  void writeAt(uint64_t position, const uint8_t *bytes, size_t count);

  int descriptor;
  int error = 0;
  uint8_t *buffer;
  size_t used = 0;
  uint64_t flushed = 0;
  /// Where the open record's contents start, or zero.
  uint64_t recordStart = 0;
  bool isInSegment = false;
};

} // namespace jaot::inspect

#endif
