#include "model/verify/MethodCheck.h"

namespace jaot::verify {

using enum Opcode;

/// Far above what the output of compilers needs. It gives crafted code an error within moments,
/// where inference could otherwise run for hours.
constexpr size_t maxSlotsSpent = 100'000'000;
constexpr StringRef badOperand = "Bad type on operand stack";

MethodCheck::MethodCheck(Program &program, Types &types, const Method &method,
                         const DecodedCode &code)
    : types(types), method(method), file(*method.owner->file), attribute(*method.info->code),
      code(code), program(program) {}

bool MethodCheck::require(bool condition, StringRef message) {
  if (!condition && ok())
    problem = (message + " at offset " + Twine(code.instructions[number].index)).str();
  return condition;
}

void MethodCheck::requireFormat(bool condition, StringRef message) {
  isMalformed |= !condition && ok();
  require(condition, message);
}

void MethodCheck::requireOffset(bool condition, StringRef message) {
  if (file.majorVersion == firstWithStackMaps)
    require(condition, message);
  else
    requireFormat(condition, message);
}

std::optional<uint32_t> MethodCheck::numberAt(uint32_t offset) const {
  ArrayRef<Bytecode> all = code.instructions;
  const Bytecode *found =
      llvm::partition_point(all, [&](const Bytecode &each) { return each.index < offset; });
  return found != all.end() && found->index == offset ? std::optional<uint32_t>(found - all.begin())
                                                      : std::nullopt;
}

void MethodCheck::spend(size_t slots) {
  spent += slots;
  if (spent > maxSlotsSpent && ok()) {
    isTooLarge = true;
    problem = "verifying it takes more than " + std::to_string(maxSlotsSpent) + " steps";
  }
}

Frame MethodCheck::firstFrame() {
  Frame first;
  first.awaitsSuperConstructor = method.isConstructor() && file.name != objectName;
  if (!method.isStatic())
    first.locals.push_back(first.awaitsSuperConstructor ? Sort::UninitializedThis : ownType());
  for (StringRef parameter : Signature(method.descriptor).parameters)
    addSlots(first.locals, types.ofDescriptor(parameter));
  return first;
}

Frame MethodCheck::frameOfHandler(const Handler &handler) {
  require(attribute.maxStack > 0, "Operand stack overflow");
  return {frame.locals,
          {types.named(handler.catchType ? file.constants.text(handler.catchType) : throwableName)},
          frame.awaitsSuperConstructor};
}

void MethodCheck::checkCatchTypes() {
  for (const Handler &handler : code.handlers)
    if (handler.catchType && ok())
      require(types.isAssignable(types.named(file.constants.text(handler.catchType)),
                                 types.named(throwableName)),
              "Catch type is not a subclass of Throwable");
}

Class *MethodCheck::superclassNamed(StringRef name) const {
  Class *named = method.owner->super;
  while (named && named->name != name)
    named = named->super;
  return named;
}

bool MethodCheck::callsConstructor(uint32_t at) const {
  const Bytecode &instruction = code.instructions[at];
  return instruction.opcode == Invokespecial &&
         file.constants.member(instruction.operand).name == "<init>";
}

void MethodCheck::forEachTarget(const Bytecode &instruction,
                                function_ref<void(uint32_t)> visit) const {
  if (instruction.isJump())
    visit(instruction.operand);
  if (instruction.opcode == Lookupswitch)
    for (const SwitchCase &each : code.switches[instruction.extra])
      visit(each.target);
}

void MethodCheck::push(Type type) {
  addSlots(frame.stack, type);
  require(frame.stack.size() <= attribute.maxStack, "Operand stack overflow");
}

Type MethodCheck::popSlot() {
  return require(!frame.stack.empty(), "Operand stack underflow") ? frame.stack.pop_back_val()
                                                                  : Type();
}

Type MethodCheck::pop(Type expected) {
  if (expected.isWide())
    require(popSlot() == expected.secondSlot(), badOperand);
  Type actual = popSlot();
  require(ok() && types.isAssignable(actual, expected), badOperand);
  return actual;
}

Type MethodCheck::popReference() {
  Type actual = popSlot();
  require(actual.isReference(), badOperand);
  return actual;
}

void MethodCheck::popForIdentity() {
  if (file.majorVersion < firstWithStackMaps)
    pop(types.named(objectName));
  else
    popReference();
}

StringRef MethodCheck::popArray(StringRef elementLetters) {
  Type array = popSlot();
  if (array == Sort::Null ||
      !require(types.isArray(array) && elementLetters.contains(types.nameOf(array)[1]), badOperand))
    return "";
  return types.nameOf(array).drop_front();
}

void MethodCheck::apply(StringRef effect) {
  auto [operands, result] = effect.split('>');
  for (; !operands.empty(); operands = operands.drop_back())
    pop(types.ofDescriptor(operands.take_back()));
  if (!result.empty())
    push(types.ofDescriptor(result));
}

void MethodCheck::loadLocal(Kind kind, uint32_t slot) {
  Type type = frame.local(slot);
  require(kind == Kind::Reference
              ? type.isReference()
              : type == types.ofDescriptor(descriptorOf(kind)) &&
                    (!type.isWide() || frame.local(slot + 1) == type.secondSlot()),
          "Bad local variable type");
  push(type);
}

void MethodCheck::storeLocal(Kind kind, uint32_t slot) {
  Type type = kind == Kind::Reference ? popSlot() : pop(types.ofDescriptor(descriptorOf(kind)));
  require(kind != Kind::Reference || type.isReference() || type.sort == Sort::ReturnAddress,
          badOperand);
  if (frame.locals.size() < slot + slotsOf(kind))
    frame.locals.resize(slot + slotsOf(kind));
  // The first slot of a long that this splits may stay, since a load checks both.
  frame.locals[slot] = type;
  if (slotsOf(kind) == 2)
    frame.locals[slot + 1] = type.secondSlot();
}

void MethodCheck::replace(Type from, Type to) {
  spend(frame.size());
  llvm::replace(frame.locals, from, to);
  llvm::replace(frame.stack, from, to);
}

void MethodCheck::execute(uint32_t at) {
  number = at;
  const Bytecode &instruction = code.instructions[at];
  Opcode opcode = instruction.opcode;
  if (opcode <= Ldc)
    loadConstant(instruction);
  else if (isBetween(opcode, Iload, Aload))
    loadLocal(opcodeKinds[opcode - Iload], instruction.operand);
  else if (isBetween(opcode, Iaload, Saload))
    accessElement(opcodeKinds[opcode - Iaload], false);
  else if (isBetween(opcode, Istore, Astore))
    storeLocal(opcodeKinds[opcode - Istore], instruction.operand);
  else if (isBetween(opcode, Iastore, Sastore))
    accessElement(opcodeKinds[opcode - Iastore], true);
  else if (isBetween(opcode, Pop, Swap))
    shuffle(opcode);
  else if (opcode == Iinc)
    require(frame.local(instruction.operand) == Sort::Int, "Bad local variable type");
  else if (isBetween(opcode, Iadd, IfIcmple))
    compute(opcode);
  else if (isBetween(opcode, Ireturn, Return))
    giveResult(opcode);
  else if (isBetween(opcode, Getstatic, Putfield))
    accessField(instruction);
  else if (isBetween(opcode, Invokevirtual, Invokedynamic))
    invoke(instruction);
  else
    useObject(instruction);
}

void MethodCheck::loadConstant(const Bytecode &instruction) {
  Opcode opcode = instruction.opcode;
  if (opcode == Nop)
    return;
  if (opcode != Ldc) {
    push(opcode == AconstNull ? Sort::Null
         : opcode <= Lconst1  ? Sort::Long
         : opcode <= Fconst2  ? Sort::Float
         : opcode <= Dconst1  ? Sort::Double
                              : Sort::Int);
    return;
  }
  StringRef descriptor;
  switch (file.constants.tag(instruction.operand)) {
  case Tag::Integer:
    descriptor = "I";
    break;
  case Tag::Float:
    descriptor = "F";
    break;
  case Tag::Long:
    descriptor = "J";
    break;
  case Tag::Double:
    descriptor = "D";
    break;
  case Tag::String:
    descriptor = "Ljava/lang/String;";
    break;
  case Tag::MethodType:
    descriptor = "Ljava/lang/invoke/MethodType;";
    break;
  case Tag::MethodHandle:
    descriptor = "Ljava/lang/invoke/MethodHandle;";
    break;
  case Tag::Class:
    descriptor = "Ljava/lang/Class;";
    break;
  default:
    descriptor = file.constants.member(instruction.operand).descriptor;
  }
  Type type = types.ofDescriptor(descriptor);
  require(type.isWide() == (static_cast<Opcode>(attribute.bytes[instruction.index]) == Ldc2W),
          "Invalid ldc bytecode");
  push(type);
}

void MethodCheck::accessElement(Kind kind, bool isStore) {
  if (isStore)
    pop(types.ofDescriptor(descriptorOf(kind)));
  pop(Sort::Int);
  StringRef element = popArray(kind == Kind::Reference ? "L["
                               : kind == Kind::Byte    ? "BZ"
                                                       : descriptorOf(kind));
  if (!isStore)
    push(kind != Kind::Reference ? types.ofDescriptor(descriptorOf(kind))
         : element.empty()       ? Sort::Null
                                 : types.ofDescriptor(element));
}

void MethodCheck::shuffle(Opcode opcode) {
  bool isPop = opcode <= Pop2;
  unsigned count = opcode == Swap ? 1 : 1 + (isPop ? opcode - Pop : (opcode - Dup) / 3);
  unsigned under = isPop ? 0 : opcode == Swap ? 1 : (opcode - Dup) % 3;
  auto &stack = frame.stack;
  if (!require(stack.size() >= count + under, "Operand stack underflow"))
    return;
  Type *moved = stack.end() - count, *passed = moved - under;
  require(moved->sort != Sort::High && passed->sort != Sort::High &&
              !llvm::is_contained(ArrayRef(passed, stack.end()), Type(Sort::Top)),
          badOperand);
  if (isPop) {
    stack.pop_back_n(count);
  } else if (opcode == Swap) {
    std::swap(*moved, *passed);
  } else {
    SmallVector<Type, 2> copies(moved, stack.end());
    stack.insert(passed, copies.begin(), copies.end());
    require(stack.size() <= attribute.maxStack, "Operand stack overflow");
  }
}

void MethodCheck::compute(Opcode opcode) {
  constexpr StringRef binary[] = {"II>I", "JJ>J", "FF>F", "DD>D"},
                      unary[] = {"I>I", "J>J", "F>F", "D>D"};
  constexpr StringRef fromI2l[] = {"I>J", "I>F",  "I>D",  "J>I",  "J>F",  "J>D", "F>I",
                                   "F>J", "F>D",  "D>I",  "D>J",  "D>F",  "I>I", "I>I",
                                   "I>I", "JJ>I", "FF>I", "FF>I", "DD>I", "DD>I"};
  if (opcode <= Drem)
    apply(binary[(opcode - Iadd) % 4]);
  else if (opcode <= Dneg)
    apply(unary[opcode - Ineg]);
  else if (opcode <= Lushr)
    apply((opcode - Ishl) % 2 ? "JI>J" : "II>I");
  else if (opcode <= Lxor)
    apply(binary[(opcode - Iand) % 2]);
  else if (opcode <= Dcmpg)
    apply(fromI2l[opcode - I2l]);
  else
    apply(opcode <= Ifle ? "I" : "II");
}

void MethodCheck::giveResult(Opcode opcode) {
  constexpr StringRef wrongResult = "Wrong return type in function";
  if (opcode == Return) {
    require(method.result == Kind::Void, wrongResult);
    require(!frame.awaitsSuperConstructor, "Constructor must call super() or this() before return");
    return;
  }
  Kind widened = method.result == Kind::Void ? Kind::Void : std::max(method.result, Kind::Int);
  if (require(widened == opcodeKinds[opcode - Ireturn], wrongResult))
    pop(types.ofDescriptor(Signature(method.descriptor).result));
}

void MethodCheck::accessField(const Bytecode &instruction) {
  Opcode opcode = instruction.opcode;
  MemberRef field = file.constants.member(instruction.operand);
  require(!field.owner.starts_with("["), "Expecting reference to class");
  Type value = types.ofDescriptor(field.descriptor);
  // A constructor may assign its own class's fields first. Under inference, the JVM also takes
  // the unfinished object as the value.
  auto isEarlyThis = [&] {
    return opcode == Putfield && field.owner == file.name && !frame.stack.empty() &&
           frame.stack.back() == Sort::UninitializedThis;
  };
  bool mayInfer = file.majorVersion <= firstWithStackMaps;
  if (mayInfer && isEarlyThis())
    frame.stack.back() = ownType();
  if (opcode == Putstatic || opcode == Putfield)
    pop(value);
  if (isEarlyThis() && (mayInfer || method.owner->findField(field.name, field.descriptor)))
    popSlot();
  else if (opcode >= Getfield)
    checkProtected(field, pop(types.named(field.owner)));
  if (opcode == Getstatic || opcode == Getfield)
    push(value);
}

/// JVMS 4.10.1.8: a protected member from another package is only for objects of this class.
void MethodCheck::checkProtected(MemberRef member, Type receiver) {
  Class *named = superclassNamed(member.owner);
  if (!named || !ok() || receiver == ownType() ||
      (types.isArray(receiver) && member.name == "clone"))
    return;
  Member *found =
      member.descriptor.starts_with("(")
          ? static_cast<Member *>(program.lookUpMethod(*named, member.name, member.descriptor))
          : program.lookUpField(*named, member.name, member.descriptor);
  if (found && found->is(AccProtected) && !found->owner->sharesPackageWith(*method.owner))
    require(receiver != types.named(objectName) && types.isAssignable(receiver, ownType()),
            "Bad access to protected data");
}

void MethodCheck::invoke(const Bytecode &instruction) {
  Opcode opcode = instruction.opcode;
  MemberRef callee = file.constants.member(instruction.operand);
  Signature signature(callee.descriptor);
  for (StringRef parameter : llvm::reverse(signature.parameters))
    pop(types.ofDescriptor(parameter));
  if (callsConstructor(number))
    construct(callee);
  else if (opcode == Invokespecial)
    pop(ownType());
  else if (opcode == Invokevirtual)
    checkProtected(callee, pop(types.named(callee.owner)));
  else if (opcode == Invokeinterface)
    pop(types.named(callee.owner));
  if (signature.result != "V")
    push(types.ofDescriptor(signature.result));
}

void MethodCheck::construct(MemberRef constructor) {
  constexpr StringRef wrongClass = "Call to wrong <init> method";
  Type fresh = popSlot();
  if (fresh == Sort::UninitializedThis) {
    require(constructor.owner == file.name || constructor.owner == file.superName, wrongClass);
    replace(fresh, ownType());
    frame.awaitsSuperConstructor = false;
  } else if (require(fresh.sort == Sort::Uninitialized, "Bad operand type when invoking <init>")) {
    require(file.constants.text(code.instructions[fresh.detail].operand) == constructor.owner,
            wrongClass);
    checkProtected(constructor, types.named(constructor.owner));
    replace(fresh, types.named(constructor.owner));
  }
}

void MethodCheck::useObject(const Bytecode &instruction) {
  auto named = [&] { return file.constants.text(instruction.operand); };
  switch (instruction.opcode) {
  case IfAcmpeq:
  case IfAcmpne:
    popForIdentity();
    [[fallthrough]];
  case Monitorenter:
  case Monitorexit:
    popForIdentity();
    break;
  case Ifnull:
  case Ifnonnull:
    popReference();
    break;
  case Jsr:
    push({Sort::ReturnAddress, static_cast<uint32_t>(instruction.operand)});
    break;
  case Lookupswitch:
    pop(Sort::Int);
    break;
  case New:
    // An object from an earlier round of a loop must not be initialised along with this one.
    replace({Sort::Uninitialized, number}, Sort::Top);
    push({Sort::Uninitialized, number});
    break;
  case Newarray:
    pop(Sort::Int);
    push(types.named(("[" + descriptorOf(static_cast<Kind>(instruction.operand))).str()));
    break;
  case Anewarray:
    pop(Sort::Int);
    push(types.named("[" + descriptorOfClass(named())));
    break;
  case Multianewarray:
    for (int32_t i = 0; i < instruction.extra; ++i)
      pop(Sort::Int);
    push(types.named(named()));
    break;
  case Arraylength:
    popArray("ZBCSIJFDL[");
    push(Sort::Int);
    break;
  case Athrow:
    pop(types.named(throwableName));
    break;
  case Checkcast:
  case Instanceof:
    pop(types.named(objectName));
    push(instruction.opcode == Checkcast ? types.named(named()) : Sort::Int);
    break;
  default:
    break;
  }
}

} // namespace jaot::verify
