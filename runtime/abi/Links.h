// What the run-time linker of an open build needs to know of the image's classes, beyond their
// class files.
//
// Where compiled code calls a method that was not compiled, it calls a thunk. That stores a number
// in Thread::thunk and jumps to one of the interpreter's entries, with the arguments untouched. The
// number is twice the index of a MethodLink, plus one if the receiver is to select the method.

#ifndef JAOT_ABI_LINKS_H
#define JAOT_ABI_LINKS_H

#include "abi/Image.h"

namespace jaot::abi {

constexpr uint16_t noSlot = UINT16_MAX;

/// One for each method that is compiled, has a thunk or has a slot.
struct MethodLink {
  ClassRef owner;
  /// Among the methods of the class file, and then the added ones.
  uint16_t index;
  /// In the virtual table, or in the methods of the interface.
  uint16_t slot;
  /// Null unless it is compiled.
  Relative<void> code;
  /// The thunk that selects. Null unless the method has a slot.
  Relative<void> selector;
};

/// A member that no embedded class file declares.
struct AddedMember {
  Relative<char> name;
  Relative<char> descriptor;
  uint32_t flags;
};

/// In the offset of a static field that has no value until ClassLink::trigger is initialised.
constexpr uint32_t deferredFieldBit = 1U << 31;

/// One for each class and interface, sorted by `record`.
struct ClassLink {
  ClassRef record;
  ClassRef trigger;
  /// Null if it has no static field.
  Relative<Object> statics;
  /// For the fields of the class file, and then the added ones.
  Relative<uint32_t> fieldOffsets;
  /// The fields, and then the methods.
  Relative<AddedMember> added;
  /// Its MethodLinks lie together.
  uint32_t firstMethod;
  uint32_t methodCount;
  /// The slots of its virtual table, or of an interface's methods.
  uint32_t tableSize;
  uint16_t addedFieldCount;
  uint16_t addedMethodCount;
  bool hasClassFile;
};

/// The entry for a method that has at most `narrowWords` parameters, and no float or double.
constexpr char narrowEntry[] = "jaot_java_open_narrow";
constexpr unsigned narrowWords = 5;
// For the calls of jaot.abi.Raw and of JNI. The widest has room for the 255 parameters that a
// method may have, after the two that JNI adds.
constexpr unsigned floatRegisters = 8;
constexpr unsigned wideWords = 12;
constexpr unsigned widestWords = 257;
/// For any other method, by whether its result is a float or double.
constexpr char wideEntry[] = "jaot_java_open_wide";
constexpr char floatingEntry[] = "jaot_java_open_floating";

} // namespace jaot::abi

#endif
