#include "model/NullMessages.h"

#include "classfile/ByteReader.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot {

using enum Opcode;

/// How many fields and elements deep an expression is spelled out.
constexpr unsigned maxDetail = 5;
/// HotSpot's messages track stores to this many locals, and ours must read the same.
constexpr int32_t trackedLocals = 64;

static bool isInvoke(Opcode opcode) { return isBetween(opcode, Invokevirtual, Invokeinterface); }

static std::string shortName(StringRef className) {
  if (className == "java/lang/Object" || className == "java/lang/String")
    return className.rsplit('/').second.str();
  return binaryName(className);
}

static std::string describeMethod(const MemberRef &member) {
  // For parameters HotSpot looks only at the prefix, so it shortens StringBuilder too.
  auto describeParameter = [](StringRef descriptor) {
    std::string name = sourceName(descriptor);
    bool isShortened = name.starts_with("java.lang.Object") || name.starts_with("java.lang.String");
    return isShortened ? name.substr(StringRef("java.lang.").size()) : name;
  };
  Signature signature(member.descriptor);
  return (shortName(member.owner) + "." + member.name + "(" +
          llvm::join(llvm::map_range(signature.parameters, describeParameter), ", ") + ")")
      .str();
}

// Like HotSpot, this sweeps the code in order, and a jump backwards changes nothing that is known.
NullMessages::NullMessages(const Method &method)
    : method(method), code(*method.body.decoded), states(code.instructions.size()) {
  states[0].emplace();
  for (const Handler &handler : code.handlers)
    states[handler.target] = State{{-1}};
  std::vector<bool> done(states.size());
  for (bool jumpedBack = true; std::exchange(jumpedBack, false);)
    for (size_t number = 0; number < states.size(); ++number)
      if (states[number] && !done[number]) {
        done[number] = true;
        jumpedBack |= flowFrom(number);
      }
}

/// Passes the state after an instruction on to its successors. True if an earlier instruction is
/// reached for the first time, so that another pass is needed.
bool NullMessages::flowFrom(size_t number) {
  State after = *states[number];
  execute(number, after);
  bool jumpedBack = false;
  auto flowTo = [&](size_t target) {
    std::optional<State> &known = states[target];
    if (!known) {
      known = after;
      jumpedBack |= target < number;
    } else if (target > number) {
      known->written |= after.written;
      for (auto [source, other] : llvm::zip(known->sources, after.sources))
        source = source == other ? source : -1;
    }
  };
  const Bytecode &instruction = code.instructions[number];
  if (instruction.isJump())
    flowTo(instruction.operand);
  if (instruction.opcode == Lookupswitch)
    for (SwitchCase each : code.switches[instruction.extra])
      flowTo(each.target);
  if (instruction.opcode == Jsr)
    after.sources.pop_back();
  if (instruction.fallsThrough() || (instruction.opcode == Jsr && number + 1 < states.size()))
    flowTo(number + 1);
  return jumpedBack;
}

void NullMessages::execute(size_t number, State &state) const {
  const Bytecode &instruction = code.instructions[number];
  Opcode opcode = instruction.opcode;
  SmallVector<int, 6> &stack = state.sources;
  unsigned popped = slotsPopped(instruction);
  // Code that was never reached has not been checked.
  if (stack.size() < popped)
    stack.insert(stack.begin(), popped - stack.size(), -1);
  if (isBetween(opcode, Dup, Dup2X2)) {
    SmallVector<int, 2> copies(ArrayRef(stack).take_back(1 + (opcode - Dup) / 3));
    stack.insert(stack.end() - popped, copies.begin(), copies.end());
  } else if (opcode == Swap) {
    std::swap(stack.end()[-1], stack.end()[-2]);
  } else if (opcode != Checkcast) {
    stack.pop_back_n(popped);
    stack.append(slotsPushed(instruction), static_cast<int>(number));
  }
  if (isBetween(opcode, Istore, Astore) && instruction.operand < trackedLocals)
    state.written |= (popped == 2 ? 3ULL : 1ULL) << instruction.operand;
}

MemberRef NullMessages::memberOf(const Bytecode &instruction) const {
  return method.body.pool->constants.member(instruction.operand);
}

unsigned NullMessages::slotsPopped(const Bytecode &instruction) const {
  Opcode opcode = instruction.opcode;
  auto typed = [&](Opcode first, unsigned kinds) {
    return slotsOf(opcodeKinds[(opcode - first) % kinds]);
  };
  if (opcode <= Aload || opcode == Iinc || isBetween(opcode, Goto, Ret) || opcode == New ||
      isBetween(opcode, Ireturn, Getstatic))
    return 0;
  if (isBetween(opcode, Iaload, Saload) || isBetween(opcode, IfIcmpeq, IfAcmpne) ||
      opcode == Pop2 || opcode == Swap || opcode == Fcmpl || opcode == Fcmpg)
    return 2;
  if (isBetween(opcode, Istore, Astore))
    return typed(Istore, 5);
  if (isBetween(opcode, Iastore, Sastore))
    return 2 + typed(Iastore, 8);
  if (isBetween(opcode, Dup, Dup2X2))
    return 1 + (opcode - Dup) / 3 + (opcode - Dup) % 3;
  if (isBetween(opcode, Iadd, Dneg))
    return (opcode >= Ineg ? 1 : 2) * typed(Iadd, 4);
  if (isBetween(opcode, Ishl, Lxor))
    return typed(Ishl, 2) + (opcode <= Lushr ? 1 : typed(Ishl, 2));
  if (isBetween(opcode, I2l, D2f))
    return slotsOf(opcodeKinds[(opcode - I2l) / 3]);
  if (isBetween(opcode, Lcmp, Dcmpg))
    return 4;
  if (opcode == Putstatic || opcode == Putfield)
    return (opcode == Putfield) + slotsOf(kindOf(memberOf(instruction).descriptor));
  if (isBetween(opcode, Invokevirtual, Invokedynamic)) {
    unsigned slots = opcode != Invokestatic && opcode != Invokedynamic;
    for (StringRef parameter : Signature(memberOf(instruction).descriptor).parameters)
      slots += slotsOf(kindOf(parameter));
    return slots;
  }
  return opcode == Multianewarray ? instruction.extra : 1;
}

unsigned NullMessages::slotsPushed(const Bytecode &instruction) const {
  constexpr Opcode pushingTwo[] = {Lconst0, Lconst1, Dconst0, Dconst1, Lload, Dload, Laload,
                                   Daload,  I2l,     I2d,     L2d,     F2l,   F2d,   D2l};
  Opcode opcode = instruction.opcode;
  if (opcode == Getstatic || opcode == Getfield)
    return slotsOf(kindOf(memberOf(instruction).descriptor));
  if (isBetween(opcode, Invokevirtual, Invokedynamic))
    return slotsOf(kindOf(Signature(memberOf(instruction).descriptor).result));
  if (opcode == Ldc) {
    Tag tag = method.body.pool->constants.tag(instruction.operand);
    return tag == Tag::Dynamic ? slotsOf(kindOf(memberOf(instruction).descriptor))
                               : 1 + (tag == Tag::Long || tag == Tag::Double);
  }
  // From Iadd on, the opcodes alternate between narrow and wide.
  if (llvm::is_contained(pushingTwo, opcode) ||
      (isBetween(opcode, Iadd, Lxor) && (opcode - Iadd) % 2 == 1))
    return 2;
  return isBetween(opcode, AconstNull, Saload) || isBetween(opcode, Iadd, Lxor) ||
         isBetween(opcode, I2l, Dcmpg) || isBetween(opcode, New, Arraylength) || opcode == Jsr ||
         opcode == Instanceof || opcode == Multianewarray;
}

int NullMessages::sourceOf(size_t user, unsigned depth) const {
  const std::optional<State> &state = states[user];
  return state && depth < state->sources.size() ? state->sources.end()[-1 - int(depth)] : -1;
}

std::string NullMessages::describeLocal(size_t number) const {
  const Bytecode &load = code.instructions[number];
  for (const LocalVariable &variable :
       method.body.code->localVariables(method.body.pool->constants))
    if (variable.slot == load.operand && load.index >= variable.start && load.index <= variable.end)
      return variable.name.str();
  const std::optional<State> &state = states[number];
  if (state && load.operand < trackedLocals && (state->written >> load.operand & 1) == 0) {
    int32_t slot = 0;
    for (auto [position, kind] : llvm::enumerate(method.parameters)) {
      size_t ordinal = position + method.isStatic();
      if (slot == load.operand)
        return ordinal == 0 ? "this" : "<parameter" + llvm::utostr(ordinal) + ">";
      slot += static_cast<int32_t>(slotsOf(kind));
    }
  }
  return "<local" + llvm::itostr(load.operand) + ">";
}

/// Describes the slot at `depth` on the stack of `user`. Empty if it cannot.
std::string NullMessages::describeValue(size_t user, unsigned depth, unsigned detail) const {
  int source = sourceOf(user, depth);
  if (detail == 0 || source < 0)
    return "";
  auto orElse = [](const std::string &text, const char *other) {
    return text.empty() ? other : text;
  };
  const Bytecode &instruction = code.instructions[source];
  switch (instruction.opcode) {
  case Iload:
  case Aload:
    return describeLocal(source);
  case AconstNull:
    return "null";
  case Sipush:
    return llvm::itostr(instruction.operand);
  case Iaload:
  case Aaload:
    return orElse(describeValue(source, 1, detail - 1), "<array>") + "[" +
           orElse(describeValue(source, 0, detail), "...") + "]";
  case Getstatic:
    return shortName(memberOf(instruction).owner) + "." + memberOf(instruction).name.str();
  case Getfield: {
    std::string object = describeValue(source, 0, detail - 1);
    return object + (object.empty() ? "" : ".") + memberOf(instruction).name.str();
  }
  default:
    return isInvoke(instruction.opcode) ? describeMethod(memberOf(instruction)) : "";
  }
}

std::string NullMessages::describeAction(const Bytecode &instruction) const {
  constexpr StringRef elements[] = {"int",    "long",         "float", "double",
                                    "object", "byte/boolean", "char",  "short"};
  Opcode opcode = instruction.opcode;
  if (isBetween(opcode, Iaload, Saload))
    return ("load from " + elements[opcode - Iaload] + " array").str();
  if (isBetween(opcode, Iastore, Sastore))
    return ("store to " + elements[opcode - Iastore] + " array").str();
  switch (opcode) {
  case Arraylength:
    return "read the array length";
  case Athrow:
    return "throw exception";
  case Monitorenter:
    return "enter synchronized block";
  case Monitorexit:
    return "exit synchronized block";
  case Getfield:
    return "read field \"" + memberOf(instruction).name.str() + '"';
  case Putfield:
    return "assign field \"" + memberOf(instruction).name.str() + '"';
  default:
    return "invoke \"" + describeMethod(memberOf(instruction)) + '"';
  }
}

NullMessage NullMessages::at(unsigned bytecodeIndex) const {
  auto found = llvm::partition_point(
      code.instructions, [&](const Bytecode &each) { return each.index < bytecodeIndex; });
  size_t number = found - code.instructions.begin();
  // What is dereferenced is always the deepest operand.
  unsigned depth = slotsPopped(*found) - 1;
  NullMessage message{describeAction(*found), describeValue(number, depth, maxDetail)};
  if (!message.cause.empty()) {
    bool isResult = isInvoke(code.instructions[sourceOf(number, depth)].opcode);
    message.cause = (isResult ? "the return value of \"" : "\"") + message.cause + '"';
  }
  return message;
}

} // namespace jaot
