// What each instruction needs of a frame, and what it leaves (JVMS 4.10.1.9). The check by stack
// maps and the check by inference differ only in how frames meet.

#ifndef JAOT_MODEL_VERIFY_METHODCHECK_H
#define JAOT_MODEL_VERIFY_METHODCHECK_H

#include "model/verify/Types.h"

namespace jaot::verify {

/// The class file version that brought stack maps. In this one version they are optional.
constexpr uint16_t firstWithStackMaps = 50;
constexpr StringRef fallsOffEnd = "Control flow falls through code end";

class MethodCheck {
public:
  MethodCheck(Program &program, Types &types, const Method &method, const DecodedCode &code);

  Frame firstFrame();
  /// Applies the instruction with this number to `frame`. `ret` is left to the caller.
  void execute(uint32_t at);
  /// The frame with which a handler starts, if the current one throws.
  Frame frameOfHandler(const Handler &handler);
  void checkCatchTypes();
  /// The instruction that starts at this offset.
  std::optional<uint32_t> numberAt(uint32_t offset) const;
  Type ownType() { return types.named(file.name); }
  /// Null if the method's class has no superclass of this name.
  Class *superclassNamed(StringRef name) const;
  bool callsConstructor(uint32_t at) const;
  void forEachTarget(const Bytecode &instruction, function_ref<void(uint32_t)> visit) const;

  /// Keeps the first message. Returns the condition.
  bool require(bool condition, StringRef message);
  void requireFormat(bool condition, StringRef message);
  /// For an offset in a table. Where stack maps are optional, a bad one leads to inference.
  void requireOffset(bool condition, StringRef message);
  /// Counts slots that are compared or copied, so that no method takes long.
  void spend(size_t slots);
  bool ok() const { return problem.empty(); }

  Types &types;
  const Method &method;
  const ClassFile &file;
  const Code &attribute;
  const DecodedCode &code;
  Frame frame;
  uint32_t number = 0;
  std::string problem;
  /// Set with `problem` if that is no VerifyError.
  bool isMalformed = false, isTooLarge = false;

private:
  void push(Type type);
  Type popSlot();
  Type pop(Type expected);
  Type popReference();
  /// Before stack maps, an object had to be constructed to be compared or locked.
  void popForIdentity();
  /// Null is any array. Gives the descriptor of the elements, or the empty string for null.
  StringRef popArray(StringRef elementLetters);
  /// Takes letters of descriptors: operands, '>', and the result if there is one.
  void apply(StringRef effect);
  void loadLocal(Kind kind, uint32_t slot);
  void storeLocal(Kind kind, uint32_t slot);
  void replace(Type from, Type to);
  void loadConstant(const Bytecode &instruction);
  void accessElement(Kind kind, bool isStore);
  void shuffle(Opcode opcode);
  void compute(Opcode opcode);
  void giveResult(Opcode opcode);
  void accessField(const Bytecode &instruction);
  void invoke(const Bytecode &instruction);
  void construct(MemberRef constructor);
  void checkProtected(MemberRef member, Type receiver);
  void useObject(const Bytecode &instruction);

  Program &program;
  size_t spent = 0;
};

/// JVMS 4.9.1: what the current instruction needs even if it is never reached.
void checkOperands(MethodCheck &check);
/// JVMS 4.10.1.
void checkByStackMaps(MethodCheck &check);
/// JVMS 4.10.2.
void checkByInference(MethodCheck &check);

} // namespace jaot::verify

#endif
