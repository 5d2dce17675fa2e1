// What a stack trace knows of a frame. These tables are large and seldom read, so they are packed.

#ifndef JAOT_ABI_SITE_H
#define JAOT_ABI_SITE_H

#include "abi/Numbers.h"
#include "abi/Object.h"
#include "abi/Relative.h"

namespace jaot::abi {

enum MethodFlag : uint8_t {
  /// Left out of stack traces: lambda adapters, @Hidden methods, jaot's support code.
  IsHidden = 1 << 0,
  IsNative = 1 << 1,
  /// The interpreter's loop. Past its entry, each of its frames stands for an InterpretedFrame.
  IsInterpreterLoop = 1 << 2,
  IsInterpreted = 1 << 3,
  /// It is hidden because its class is, and still counts as a caller.
  IsOfHiddenClass = 1 << 4,
  /// The run-time linker knows the method, and works out its descriptor and its null messages.
  IsLinkable = 1 << 5,
};

struct [[gnu::packed]] MethodRecord {
  Relative<ClassRecord> owner;
  /// NUL-terminated modified UTF-8.
  Relative<char> name;
  uint8_t flags;
  /// The lines of its sites count from this one.
  uint16_t line;
  /// The record ends after the one that it uses.
  union [[gnu::packed]] {
    /// If it IsLinkable: among the methods of its class.
    uint16_t index;
    /// Like `name`. Present only if the program calls jaot_frame_descriptor.
    Relative<char> descriptor;
  };
};

/// The parts of a NullPointerException's message, in NUL-terminated modified UTF-8.
struct NullMessage {
  /// Without the "Cannot " that starts each.
  Relative<char> action;
  /// May be empty.
  Relative<char> cause;
};

/// A place in the bytecode. It is a run of ULEB128 numbers, in which a distance leads back from the
/// site's first byte:
/// - the Flag bits, and above them the distance to its MethodRecord, in zigzag coding;
/// - if it IsInlined, the distance to the site of the call;
/// - its bytecode index;
/// - its line less the method's, in zigzag coding. A line of zero is unknown;
/// - if it ChecksNull and its method is not linkable, the distance to a NullMessage.
class Site {
public:
  enum Flag : uint8_t { IsInlined = 1, ChecksNull = 2 };
  static constexpr unsigned flagBits = 2;

  const MethodRecord &method() const {
    return *back<MethodRecord>(fromZigzag(number(0) >> flagBits));
  }
  /// Null unless it is inlined.
  const Site *caller() const { return first & IsInlined ? back<Site>(number(1)) : nullptr; }
  uint32_t bytecodeIndex() const { return number(1 + (first & IsInlined)); }
  uint32_t line() const { return method().line + fromZigzag(number(2 + (first & IsInlined))); }
  bool checksNull() const { return first & ChecksNull; }
  const NullMessage &nullMessage() const {
    return *back<NullMessage>(number(3 + (first & IsInlined)));
  }

private:
  uint32_t number(unsigned skipped) const {
    const uint8_t *next = &first;
    for (; skipped != 0; --skipped)
      readUleb128(next);
    return readUleb128(next);
  }

  template <typename T> const T *back(int32_t distance) const {
    return reinterpret_cast<const T *>(reinterpret_cast<uintptr_t>(this) - distance);
  }

  uint8_t first;
};

} // namespace jaot::abi

#endif
