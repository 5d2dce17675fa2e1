// Prints the source of jaot.abi.Layout, which gives Java the offsets in the runtime's structures.
// The build runs it on the host: these structures are laid out alike on every 64-bit target.

#include "abi/Fields.h"
#include "abi/Image.h"
#include "abi/Links.h"
#include "abi/Site.h"
#include "signals/MemoryFaults.h"
#include "threads/JavaThread.h"

#include <cstdio>

using namespace jaot;

static void printLong(const char *name, uint64_t value) {
  std::printf("    public static final long %s = %lld;\n", name, static_cast<long long>(value));
}

static void printInt(const char *name, uint32_t value) {
  std::printf("    public static final int %s = %d;\n", name, static_cast<int>(value));
}

/// For the run-time linker and the interpreter.
static void printOpenWorld() {
  printLong("RECORD_INTERFACES", offsetof(abi::ClassRecord, interfaces));
  printLong("RECORD_FLAGS", offsetof(abi::ClassRecord, flags));
  printLong("RECORD_DEPTH", offsetof(abi::ClassRecord, depth));
  printLong("RECORD_INTERFACE_ID", offsetof(abi::ClassRecord, interfaceId));
  printLong("RECORD_DISPLAY", offsetof(abi::ClassRecord, display));
  printLong("RECORD_INSTANCE_SIZE", offsetof(abi::ClassRecord, size));
  printLong("RECORD_TABLE", sizeof(abi::ClassRecord));
  printInt("DISPLAY_SIZE", abi::displaySize);
  printInt("CLASS_IS_INTERFACE", abi::IsInterface);
  printInt("CLASS_HAS_REFERENCES", abi::HasReferences);
  printInt("CLASS_IS_UNNUMBERED", abi::IsUnnumbered);
  printInt("CLASS_HAS_UNNUMBERED", abi::HasUnnumbered);
  printInt("CLASS_CAN_BE_UNLOADED", abi::CanBeUnloaded);
  printInt("CLASS_HAS_FINALIZER", abi::HasFinalizer);
  printLong("ROW_ENTRY_SIZE", sizeof(abi::InterfaceEntry));
  printLong("ROW_ENTRY_METHODS", offsetof(abi::InterfaceEntry, methods));

  printLong("IMAGE_BASE", offsetof(abi::Image, base));
  printLong("IMAGE_INTERFACE_COUNT", offsetof(abi::Image, interfaceCount));
  printLong("IMAGE_CLASS_LINKS", offsetof(abi::Image, classLinks));
  printLong("IMAGE_METHOD_LINKS", offsetof(abi::Image, methodLinks));
  printLong("IMAGE_CLASS_LINK_COUNT", offsetof(abi::Image, classLinkCount));
  printLong("IMAGE_METHOD_LINK_COUNT", offsetof(abi::Image, methodLinkCount));

  printLong("CLASS_LINK_SIZE", sizeof(abi::ClassLink));
  printLong("CLASS_LINK_TRIGGER", offsetof(abi::ClassLink, trigger));
  printLong("CLASS_LINK_STATICS", offsetof(abi::ClassLink, statics));
  printLong("CLASS_LINK_FIELD_OFFSETS", offsetof(abi::ClassLink, fieldOffsets));
  printLong("CLASS_LINK_ADDED", offsetof(abi::ClassLink, added));
  printLong("CLASS_LINK_FIRST_METHOD", offsetof(abi::ClassLink, firstMethod));
  printLong("CLASS_LINK_METHOD_COUNT", offsetof(abi::ClassLink, methodCount));
  printLong("CLASS_LINK_TABLE_SIZE", offsetof(abi::ClassLink, tableSize));
  printLong("CLASS_LINK_ADDED_FIELD_COUNT", offsetof(abi::ClassLink, addedFieldCount));
  printLong("CLASS_LINK_ADDED_METHOD_COUNT", offsetof(abi::ClassLink, addedMethodCount));
  printLong("CLASS_LINK_HAS_CLASS_FILE", offsetof(abi::ClassLink, hasClassFile));
  printInt("DEFERRED_FIELD_BIT", abi::deferredFieldBit);
  printLong("ADDED_MEMBER_SIZE", sizeof(abi::AddedMember));
  printLong("ADDED_MEMBER_DESCRIPTOR", offsetof(abi::AddedMember, descriptor));
  printLong("ADDED_MEMBER_FLAGS", offsetof(abi::AddedMember, flags));
  printLong("METHOD_LINK_SIZE", sizeof(abi::MethodLink));
  printLong("METHOD_LINK_INDEX", offsetof(abi::MethodLink, index));
  printLong("METHOD_LINK_SLOT", offsetof(abi::MethodLink, slot));
  printLong("METHOD_LINK_CODE", offsetof(abi::MethodLink, code));
  printLong("METHOD_LINK_SELECTOR", offsetof(abi::MethodLink, selector));
  printInt("NO_SLOT", abi::noSlot);
  printInt("NARROW_WORDS", abi::narrowWords);
  printInt("FLOAT_REGISTERS", abi::floatRegisters);
  printInt("WIDE_WORDS", abi::wideWords);
  printInt("WIDEST_WORDS", abi::widestWords);

  printLong("METHOD_RECORD_SIZE", sizeof(abi::MethodRecord));
  printInt("METHOD_IS_HIDDEN", abi::IsHidden);
  printInt("METHOD_IS_INTERPRETED", abi::IsInterpreted);
  printInt("METHOD_IS_LINKABLE", abi::IsLinkable);
  printInt("METHOD_IS_OF_HIDDEN_CLASS", abi::IsOfHiddenClass);

  printLong("THREAD_THUNK", offsetof(abi::Thread, thunk));
  printLong("THREAD_IS_LINKING", offsetof(abi::Thread, isLinking));
  printLong("THREAD_INTERPRETED_FRAME", offsetof(abi::Thread, interpreter.frame));
  printLong("THREAD_SLOTS_TOP", offsetof(abi::Thread, interpreter.top));
  printLong("THREAD_SLOTS_END", offsetof(abi::Thread, interpreter.end));
  printLong("THREAD_SLOTS_CHUNK", offsetof(abi::Thread, interpreter.chunk));
  printLong("MARK_SIZE", sizeof(abi::MonitorMark));
  printLong("MARK_OBJECT", offsetof(abi::MonitorMark, object));
  printLong("MARK_HELD", abi::MonitorMark::held);
  printLong("FRAME_SIZE", sizeof(abi::InterpretedFrame));
  printLong("FRAME_CALLER", offsetof(abi::InterpretedFrame, caller));
  printLong("FRAME_INSTRUCTION", offsetof(abi::InterpretedFrame, instruction));
  printLong("FRAME_METHOD", offsetof(abi::InterpretedFrame, method));
  printLong("INSTRUCTION_SITE", abi::siteInInstruction);
}

int main() {
  std::puts("package jaot.abi;\n\n"
            "/** Generated by tools/layout.cpp. */\n"
            "public final class Layout {\n"
            "    private Layout() {}\n");

  printLong("OBJECT_LOCK_WORD", offsetof(abi::Object, lockWord));
  printInt("STORED_HASH_BIT", abi::storedHashBit);
  printLong("ARRAY_LENGTH", offsetof(abi::Array, length));
  printLong("ARRAY_ELEMENTS", sizeof(abi::Array));

  printLong("RECORD_MIRROR", offsetof(abi::ClassRecord, mirror));
  printLong("RECORD_FIELDS", offsetof(abi::ClassRecord, fields));
  printInt("FIELD_OF_INSTANCE", int(abi::FieldPlace::Instance));
  printInt("FIELD_STATIC_IN_HEAP", int(abi::FieldPlace::StaticInHeap));
  printLong("RECORD_SUPER", offsetof(abi::ClassRecord, super));
  printLong("RECORD_NAME", offsetof(abi::ClassRecord, name));
  printLong("RECORD_SOURCE_FILE", offsetof(abi::ClassRecord, sourceFile));

  printLong("METHOD_OWNER", offsetof(abi::MethodRecord, owner));
  printLong("METHOD_NAME", offsetof(abi::MethodRecord, name));
  printLong("METHOD_INDEX", offsetof(abi::MethodRecord, index));
  printLong("METHOD_FLAGS", offsetof(abi::MethodRecord, flags));
  printInt("METHOD_IS_NATIVE", abi::IsNative);

  printLong("NULL_MESSAGE_ACTION", offsetof(abi::NullMessage, action));
  printLong("NULL_MESSAGE_CAUSE", offsetof(abi::NullMessage, cause));

  printLong("INTERNED_STRING_SIZE", sizeof(abi::InternedString));
  printLong("INTERNED_STRING_ADDRESS", offsetof(abi::InternedString, string));

  printLong("THREAD_STACK_LIMIT", offsetof(JavaThread, block.stackLimit));
  printLong("THREAD_LOCK_OWNER", offsetof(abi::Thread, lockOwner));
  printLong("THREAD_ARENAS_IN_USE", offsetof(JavaThread, arenasInUse));
  printLong("LIMIT_AFTER_FAULT", limitAfterFault);
  printInt("EVENT_UNPARKED", Unparked);
  printInt("EVENT_INTERRUPTED", Interrupted);
  printInt("EVENT_NOTIFIED", Notified);

  printOpenWorld();
  std::puts("}");
}
