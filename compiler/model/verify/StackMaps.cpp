// One pass over the code, which checks each frame against the one that the class file states for
// the target of a jump or a handler.

#include "classfile/ByteReader.h"
#include "model/verify/MethodCheck.h"
#include <map>

namespace jaot::verify {

namespace {

/// JVMS 4.7.4.
class TableReader {
public:
  TableReader(MethodCheck &check, StringRef bytes) : check(check), in(bytes) {}

  std::map<uint32_t, Frame> run() {
    std::map<uint32_t, Frame> frames;
    Frame frame = check.firstFrame();
    uint32_t offset = 0;
    for (unsigned count = in.u2(); count != 0 && check.ok(); --count) {
      offset += readFrame(frame);
      requireFormat(!in.truncated() && frame.locals.size() <= check.attribute.maxLocals &&
                    frame.stack.size() <= check.attribute.maxStack);
      frame.awaitsSuperConstructor =
          llvm::is_contained(frame.locals, Type(Sort::UninitializedThis));
      std::optional<uint32_t> number = check.numberAt(offset++);
      check.require(number.has_value(), "StackMapTable error: bad offset");
      check.spend(frame.size());
      frames[number.value_or(0)] = frame;
    }
    requireFormat(!in.truncated() && in.remaining().empty());
    return frames;
  }

private:
  enum Form : uint8_t {
    OneOnStack = 64,
    Reserved = 128,
    OneOnStackFar = 247,
    SameFar = 251,
    Full = 255
  };

  static constexpr StringRef malformed = "StackMapTable format error";

  void requireFormat(bool condition) { check.requireFormat(condition, malformed); }

  void readTypes(unsigned count, llvm::SmallVectorImpl<Type> &slots) {
    for (; count != 0 && !in.truncated(); --count) {
      Type type = static_cast<Sort>(in.u1());
      requireFormat(type.sort <= Sort::Uninitialized);
      if (type.sort == Sort::Object) {
        uint16_t index = in.u2();
        requireFormat(check.file.constants.tag(index) == Tag::Class);
        type = check.types.named(check.file.constants.text(index));
      } else if (type.sort == Sort::Uninitialized) {
        std::optional<uint32_t> number = check.numberAt(in.u2());
        check.requireOffset(number && check.code.instructions[*number].opcode == Opcode::New,
                            malformed);
        type.detail = number.value_or(0);
      }
      addSlots(slots, type);
    }
  }

  /// Turns the frame before into the next, and gives the distance to it.
  uint16_t readFrame(Frame &frame) {
    uint8_t form = in.u1();
    requireFormat(form < Reserved || form >= OneOnStackFar);
    uint16_t distance = form < Reserved ? form % OneOnStack : in.u2();
    frame.stack.clear();
    if (form == Full) {
      frame.locals.clear();
      readTypes(in.u2(), frame.locals);
      readTypes(in.u2(), frame.stack);
    } else if (form > SameFar) {
      readTypes(form - SameFar, frame.locals);
    } else if (form > OneOnStackFar) {
      for (; form != SameFar && !frame.locals.empty(); ++form)
        frame.locals.pop_back_n(frame.locals.back().sort == Sort::High ? 2 : 1);
      requireFormat(form == SameFar);
    } else if (form >= OneOnStack) {
      readTypes(1, frame.stack);
    }
    return distance;
  }

  MethodCheck &check;
  ByteReader in;
};

bool fits(MethodCheck &check, const Frame &frame, const Frame &stated) {
  check.spend(frame.size() + stated.size());
  if (!check.ok() || frame.stack.size() != stated.stack.size())
    return false;
  for (auto [slot, type] : llvm::enumerate(stated.locals))
    if (!check.types.isAssignable(frame.local(slot), type))
      return false;
  for (auto [actual, type] : llvm::zip(frame.stack, stated.stack))
    if (!check.types.isAssignable(actual, type))
      return false;
  return stated.awaitsSuperConstructor || !frame.awaitsSuperConstructor;
}

} // namespace

void checkByStackMaps(MethodCheck &check) {
  check.require(!check.code.fallsOffEnd, fallsOffEnd);
  check.checkCatchTypes();
  for (const LocalVariable &variable : check.attribute.localVariables(check.file.constants))
    check.requireOffset(
        check.numberAt(variable.start) &&
            (variable.end == check.attribute.bytes.size() || check.numberAt(variable.end)),
        "Illegal local variable table");
  std::map<uint32_t, Frame> stated;
  if (std::optional<StringRef> table = findAttribute(check.attribute.attributes, "StackMapTable");
      table && !table->empty())
    stated = TableReader(check, *table).run();
  auto goTo = [&](uint32_t target, const Frame &frame) {
    auto found = stated.find(target);
    if (check.require(found != stated.end(), "Expecting a stackmap frame at branch target"))
      check.require(fits(check, frame, found->second), "Inconsistent stackmap frames");
  };
  auto goToHandlers = [&] {
    check.spend(check.code.handlers.size());
    for (const Handler &handler : check.code.handlers)
      if (check.number >= handler.start && check.number < handler.end && check.ok())
        goTo(handler.target, check.frameOfHandler(handler));
  };

  check.frame = check.firstFrame();
  bool isReached = true;
  for (auto [number, instruction] : llvm::enumerate(check.code.instructions)) {
    if (!check.ok())
      return;
    check.number = number;
    if (auto found = stated.find(number); found != stated.end()) {
      if (isReached)
        goTo(number, check.frame);
      check.frame = found->second;
    } else {
      check.require(isReached, "Expecting a stack map frame");
    }
    check.require(instruction.opcode != Opcode::Jsr && instruction.opcode != Opcode::Ret,
                  "Bad instruction");
    checkOperands(check);
    goToHandlers();
    check.execute(number);
    // A constructor that throws leaves an object that is neither fresh nor whole.
    if (check.callsConstructor(number))
      goToHandlers();
    check.forEachTarget(instruction, [&](uint32_t target) { goTo(target, check.frame); });
    isReached = instruction.fallsThrough();
  }
}

} // namespace jaot::verify
