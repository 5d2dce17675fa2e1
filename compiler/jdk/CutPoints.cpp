#include "jdk/CutPoints.h"

#include "llvm/ADT/StringExtras.h"

namespace jaot::jdk {

namespace {

constexpr StringRef leanCalls = "jaot/runtime/LeanCalls";

/// A call of `callee` from the class `caller` goes to the method of that name in LeanCalls, where
/// the reason is.
struct Redirection {
  StringRef caller;
  StringRef calleeOwner;
  StringRef callee;
};

constexpr Redirection redirections[] = {
    {"java/util/concurrent/ThreadLocalRandom", "java/security/SecureRandom", "getSeed"},
    {"jdk/internal/util/random/RandomSupport", "java/security/SecureRandom", "getSeed"},
};

bool isRedirected(const Method &caller, const Method &callee) {
  return llvm::any_of(redirections, [&](const Redirection &each) {
    return callee.name == each.callee && callee.owner->name == each.calleeOwner &&
           caller.owner->name == each.caller;
  });
}

} // namespace

/// Whether the call formats a constant that has only `%s`, `%<s` and `%X`, with enough arguments.
bool CutPoints::isPlainFormat(const ir::Instruction &call) const {
  const Method &callee = *call.method;
  if ((callee.name != "format" && callee.name != "formatted") ||
      callee.owner->name != "java/lang/String" || call.operands.size() != 2)
    return false;
  const Object *format = call.operand(0)->constantObject();
  const ir::Instruction &arguments = *call.operand(1);
  if (!format || arguments.op != ir::Op::NewArray || !arguments.operand(0)->isConstant())
    return false;
  std::string text = world.heap.textOf(*format);
  int32_t used = 0;
  for (StringRef rest = text; rest.contains('%');) {
    rest = rest.split('%').second;
    if (rest.starts_with("s") || rest.starts_with("X"))
      ++used;
    else if (used == 0 || !rest.starts_with("<s"))
      return false;
  }
  return used <= arguments.operand(0)->value.asInt();
}

/// Whether the call splits a string at a constant that stands for one character.
bool CutPoints::isPlainSplit(const ir::Instruction &call) const {
  const Method &callee = *call.method;
  if (callee.name != "split" || callee.owner->name != "java/lang/String" || !callee.is(AccPublic))
    return false;
  const Object *separator = call.operand(1)->constantObject();
  std::string text = separator ? world.heap.textOf(*separator) : "";
  if (text.size() == 2)
    return text[0] == '\\' && llvm::isPunct(text[1]);
  return text.size() == 1 && !StringRef("\\^$.|?*+()[{").contains(text[0]);
}

void CutPoints::redirect(const Method &caller, ir::Instruction &call, StringRef name) {
  call.method = &world.program.requireMethod(leanCalls, name);
  world.reachability.addInitialization(*call.method->owner, caller);
}

void CutPoints::onMethod(Method &method) {
  if (!llvm::is_contained(llvm::map_range(redirections, std::mem_fn(&Redirection::caller)),
                          method.owner->name))
    return;
  for (ir::Block *block : world.reachability.function(method).blocks) {
    ir::Instruction *previous = nullptr;
    for (ir::Instruction *instruction : block->instructions) {
      if (instruction->op == ir::Op::Call && isRedirected(method, *instruction->method)) {
        if (previous && previous->op == ir::Op::Initialize)
          previous->remove();
        redirect(method, *instruction, instruction->method->name);
      }
      previous = instruction;
    }
  }
}

void CutPoints::onInstruction(Method &method, ir::Instruction &instruction) {
  // In the application's own code, a stack trace could show the difference.
  if (instruction.op != ir::Op::Call || method.owner->origin != Origin::Jdk)
    return;
  if (isPlainFormat(instruction))
    redirect(method, instruction, "format");
  else if (isPlainSplit(instruction))
    redirect(method, instruction, instruction.operands.size() == 2 ? "split" : "splitWithLimit");
}

} // namespace jaot::jdk
