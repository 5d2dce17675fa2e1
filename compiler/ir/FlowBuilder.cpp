#include "ir/FlowBuilder.h"

#include "ir/Graph.h"
#include "llvm/Support/SaveAndRestore.h"

namespace jaot::ir {

/// A subroutine is copied for each jsr, so nested ones multiply the code. Without them a method has
/// at most 65,535 targets, so this stops only such growth.
constexpr size_t maxTargets = 200'000;

FlowBuilder::FlowBuilder(Method &method, Heap &heap, Library &library, DebugLevel debugLevel)
    : method(method), heap(heap), program(heap.program()), library(library), debugLevel(debugLevel),
      body(program.decodedBody(method)), code(*body.decoded),
      function(std::make_unique<Function>(method)) {}

std::unique_ptr<Function> FlowBuilder::run() {
  undefined = function->newInstruction({.op = Op::Nop});
  countWaysIn();
  buildEntry();
  for (; !unbuilt.empty() && problem.empty(); unbuilt.pop_front())
    buildTarget(*unbuilt.front());
  if (!problem.empty())
    return nullptr;
  cleanUp(*function);
  checkPhis();
  return problem.empty() ? std::move(function) : nullptr;
}

void FlowBuilder::fail(const Twine &message) {
  if (problem.empty())
    problem = message.str();
}

void FlowBuilder::checkPhis() {
  auto usesUndefined = [&](Instruction *user) {
    return llvm::is_contained(user->operands, undefined);
  };
  for (Block *block : function->blocks)
    if (llvm::any_of(block->phis, usesUndefined) ||
        llvm::any_of(block->instructions, usesUndefined))
      fail("Bad local variable type");
}

void FlowBuilder::countWaysIn() {
  waysIn.resize(code.instructions.size() + 1);
  startsBlock.resize(waysIn.size());
  auto addJump = [&](unsigned target, unsigned ways) {
    waysIn[target] += ways;
    startsBlock[target] = true;
  };
  addJump(0, 1);
  for (auto [position, instruction] : llvm::enumerate(code.instructions)) {
    hasSubroutines |= instruction.opcode == Opcode::Jsr;
    jumpsBack |= instruction.isJump() && static_cast<size_t>(instruction.operand) <= position;
    waysIn[position + 1] += instruction.fallsThrough();
    if (instruction.isJump())
      addJump(instruction.operand, 1);
  }
  for (const std::vector<SwitchCase> &cases : code.switches)
    for (SwitchCase each : cases)
      addJump(each.target, 1);
  for (const Handler &handler : code.handlers)
    addJump(handler.target, 2);
}

void FlowBuilder::buildEntry() {
  current = function->newBlock();
  // The entry takes the parameters and the monitor. An index past the last instruction keeps that
  // outside the range of every handler.
  number = code.instructions.size();
  site = newSite({&method, 0, nullptr});
  for (auto [position, kind] : llvm::enumerate(method.parameters))
    push(emit(
        {.op = Op::Parameter, .type = stackType(kind), .value = static_cast<int32_t>(position)}));
  locals = std::exchange(stack, {});
  locals.resize(body.maxLocals);
  receiver = method.isStatic() ? nullptr : locals[0];
  if (method.is(AccSynchronized)) {
    Instruction *object =
        method.isStatic() ? constant(Kind::Reference, &heap.mirror(*method.owner)) : receiver;
    callHelper(Helper::MonitorEnter, object);
    monitor = object;
  }
  jumpTo(0);
}

void FlowBuilder::buildTarget(const Target &target) {
  current = target.block;
  locals = target.locals;
  stack = target.stack;
  context = target.context;
  activeHandlers.reset();
  for (number = target.number; current && problem.empty(); ++number) {
    if (number != target.number && startsBlock[number]) {
      jumpTo(number);
      return;
    }
    const Bytecode &instruction = code.instructions[number];
    site = nullptr;
    if (instruction.isJump() || isBetween(instruction.opcode, Opcode::Ret, Opcode::Return))
      translateControl(instruction);
    else
      translate(instruction);
  }
}

Instruction *FlowBuilder::emit(const Details &details, ArrayRef<Instruction *> operands) {
  Instruction *instruction = function->newInstruction(details, operands);
  if (!current)
    return instruction;
  if (instruction->canThrow() || details.op == Op::CallC || details.op == Op::TryCopy ||
      details.op == Op::CompareExchange || (jumpsBack && instruction->isBranch()) ||
      debugLevel != DebugLevel::None) {
    if (!site)
      site = newSite({&method, code.instructions[number].index, nullptr});
    instruction->site = site;
  }
  if (instruction->canThrow())
    prepareToThrow();
  current->instructions.push_back(instruction);
  return instruction;
}

void FlowBuilder::terminate(const Details &details, ArrayRef<Instruction *> operands) {
  emit(details, operands);
  current = nullptr;
}

Instruction *FlowBuilder::callHelper(Helper helper, ArrayRef<Instruction *> arguments) {
  Method &target = library.helper(helper);
  return emit({.op = Op::Call, .type = target.result, .method = &target}, arguments);
}

void FlowBuilder::push(Instruction *value) {
  stack.push_back(value);
  if (slotsOf(value->type) == 2)
    stack.push_back(nullptr);
}

Instruction *FlowBuilder::pop(Kind kind) {
  kind = stackType(kind);
  Instruction *value = stack.size() < slotsOf(kind) ? nullptr : stack.end()[-int(slotsOf(kind))];
  if (!value || value->type != kind) {
    fail("Bad type on operand stack");
    return constant(kind, {});
  }
  stack.pop_back_n(slotsOf(kind));
  return value;
}

Instruction *FlowBuilder::loadLocal(Kind kind, unsigned slot) {
  if (locals[slot] && locals[slot]->type == kind)
    return locals[slot];
  fail("Bad local variable type");
  return constant(kind, {});
}

/// A return address is a Nop with the number of its jsr, and never gets a phi.
static bool isReturnAddress(const Instruction *value) { return value && value->op == Op::Nop; }

void FlowBuilder::storeLocal(Kind kind, unsigned slot) {
  bool storesAddress = kind == Kind::Reference && !stack.empty() && isReturnAddress(stack.back());
  locals[slot] = storesAddress ? stack.pop_back_val() : pop(kind);
  if (slotsOf(kind) == 2)
    locals[slot + 1] = nullptr;
  if (debugLevel == DebugLevel::Variables && method.owner->origin == Origin::Application &&
      method.runsItsOwnCode() && !storesAddress)
    emit({.op = Op::SetLocal, .value = static_cast<int32_t>(slot)}, locals[slot]);
  if (activeHandlers && !activeHandlers->empty())
    activeHandlers.reset();
}

void FlowBuilder::translateControl(const Bytecode &instruction) {
  Opcode opcode = instruction.opcode;
  if (opcode == Opcode::Goto) {
    jumpTo(instruction.operand);
  } else if (opcode == Opcode::Jsr) {
    callSubroutine(instruction);
  } else if (opcode == Opcode::Ret) {
    returnFromSubroutine(instruction);
  } else if (isBetween(opcode, Opcode::Ireturn, Opcode::Return)) {
    returnFromMethod(opcode == Opcode::Return ? Kind::Void : opcodeKinds[opcode - Opcode::Ireturn]);
  } else if (opcode == Opcode::Lookupswitch) {
    Block &from = *current;
    terminate({.op = Op::Switch, .value = instruction.index + 1}, pop(Kind::Int));
    addEdge(from, instruction.operand);
    for (SwitchCase each : code.switches[instruction.extra]) {
      if (each.target == static_cast<uint32_t>(instruction.operand))
        continue;
      from.keys.push_back(each.key);
      addEdge(from, each.target);
    }
    if (from.keys.empty())
      keepOnlySuccessor(from, 0);
  } else {
    branch(instruction);
  }
}

void FlowBuilder::branch(const Bytecode &instruction) {
  Opcode opcode = instruction.opcode;
  Kind kind = opcode >= Opcode::IfAcmpeq ? Kind::Reference : Kind::Int;
  bool isBinary = isBetween(opcode, Opcode::IfIcmpeq, Opcode::IfAcmpne);
  unsigned condition =
      opcode >= Opcode::Ifnull ? opcode - Opcode::Ifnull : (opcode - Opcode::Ifeq) % 6;
  Instruction *right = isBinary ? pop(kind) : constant(kind, {});
  Instruction *left = pop(kind);
  Block &from = *current;
  terminate({.op = Op::If,
             .condition = static_cast<Condition>(condition),
             .value = instruction.index + 1},
            {left, right});
  addEdge(from, instruction.operand);
  addEdge(from, number + 1);
}

void FlowBuilder::callSubroutine(const Bytecode &instruction) {
  // Subroutines do not recurse, so an earlier call of this one was left by a jump or an exception.
  context.erase(llvm::find_if(context,
                              [&](uint16_t call) {
                                return code.instructions[call].operand == instruction.operand;
                              }),
                context.end());
  context.push_back(number);
  stack.push_back(function->newInstruction({.op = Op::Nop, .value = static_cast<int32_t>(number)}));
  jumpTo(instruction.operand);
}

void FlowBuilder::returnFromSubroutine(const Bytecode &instruction) {
  Instruction *address = locals[instruction.operand];
  auto call =
      isReturnAddress(address) ? llvm::find(context, address->value.asInt()) : context.end();
  if (call == context.end() || *call + 1U == code.instructions.size()) {
    fail("Illegal return from subroutine");
    return;
  }
  unsigned next = *call + 1;
  context.erase(call, context.end());
  jumpTo(next);
}

void FlowBuilder::returnFromMethod(Kind kind) {
  if (kind != stackType(method.result))
    fail("Wrong return type in function");
  Slots result;
  if (kind != Kind::Void)
    result.push_back(pop(kind));
  // javac narrows what it returns, but the JVM does not rely on that.
  if (kind == Kind::Int && method.result != kind && method.owner->origin == Origin::Application)
    result[0] = emit({.op = Op::Convert, .type = kind, .kind = method.result}, result[0]);
  // Another thread that sees the object sees its final fields (JLS 17.5).
  if (method.isConstructor() && llvm::any_of(method.owner->fields, [](Field *field) {
        return field->is(AccFinal) && !field->isStatic();
      }))
    emit({.op = Op::Fence, .ordering = Ordering::Release}, receiver);
  if (monitor) {
    site = newSite({&method, code.instructions[number].index, nullptr});
    llvm::SaveAndRestore uncovered(number, static_cast<unsigned>(code.instructions.size()));
    llvm::SaveAndRestore<Instruction *> released(monitor, nullptr);
    activeHandlers.reset();
    callHelper(Helper::MonitorExit, released.get());
  }
  terminate({.op = Op::Return}, result);
}

void FlowBuilder::jumpTo(unsigned target) {
  Block &from = *current;
  terminate({.op = Op::Goto});
  addEdge(from, target);
}

void FlowBuilder::addEdge(Block &from, unsigned to) {
  auto [entry, isNew] = targets.try_emplace({to, context});
  Target &target = entry->second;
  if (isNew) {
    target = {function->newBlock(), to, context, locals, stack, hasSubroutines || waysIn[to] > 1};
    if (target.hasPhis) {
      target.locals = makePhis(*target.block, locals);
      target.stack = makePhis(*target.block, stack);
    }
    unbuilt.push_back(&target);
    if (targets.size() > maxTargets)
      fail("Subroutines nest too deeply");
  }
  if (stack.size() != target.stack.size()) {
    fail("Inconsistent stack height");
    return;
  }
  if (target.hasPhis) {
    addPhiOperands(target.locals, locals);
    addPhiOperands(target.stack, stack);
  }
  from.successors.push_back(target.block);
  target.block->predecessors.push_back(&from);
}

FlowBuilder::Slots FlowBuilder::makePhis(Block &block, const Slots &values) {
  Slots phis = values;
  for (Instruction *&value : phis)
    if (value && !isReturnAddress(value))
      value =
          block.phis.emplace_back(function->newInstruction({.op = Op::Phi, .type = value->type}));
  return phis;
}

void FlowBuilder::addPhiOperands(const Slots &phis, const Slots &values) {
  for (auto [phi, value] : llvm::zip(phis, values))
    if (phi && !isReturnAddress(phi))
      phi->operands.push_back(value && value->type == phi->type ? value : undefined);
}

Block *FlowBuilder::follow(Block &from) {
  Block *next = function->newBlock();
  from.successors.push_back(next);
  next->predecessors.push_back(&from);
  return next;
}

void FlowBuilder::unlessNull(Instruction *object, function_ref<void()> emitThrow) {
  emit({.op = Op::If, .condition = Condition::NotEqual}, {object, constant(Kind::Reference, {})});
  Block &from = *current;
  current = follow(from);
  activeHandlers.reset();
  emitThrow();
  current = follow(from);
  activeHandlers.reset();
}

void FlowBuilder::prepareToThrow() {
  HandlerList handlers;
  for (auto [position, handler] : llvm::enumerate(code.handlers))
    if (number >= handler.start && number < handler.end) {
      handlers.push_back(position);
      if (handler.catchType == 0)
        break;
    }
  if (activeHandlers == handlers)
    return;
  bool needsHandler = !handlers.empty() || monitor;
  if (needsHandler || current->handler) {
    emit({.op = Op::Goto});
    current = follow(*current);
  }
  if (needsHandler) {
    Block *handler = buildHandler(handlers);
    current->handler = handler;
    handler->predecessors.push_back(current);
  }
  activeHandlers = handlers;
}

Block *FlowBuilder::buildHandler(const HandlerList &handlers) {
  Block *first = function->newBlock();
  llvm::SaveAndRestore block(current, first);
  Instruction *exception = emit({.op = Op::Caught, .type = Kind::Reference});
  llvm::SaveAndRestore caught(stack, Slots{exception});
  for (uint16_t position : handlers) {
    const Handler &handler = code.handlers[position];
    if (handler.catchType == 0) {
      jumpTo(handler.target);
      return first;
    }
    // Nothing can throw an instance of a class that is missing.
    Resolved<Class> type = program.resolveClass(*body.pool, handler.catchType);
    if (!type)
      continue;
    Instruction *matches =
        emit({.op = Op::InstanceOf, .type = Kind::Int, .classType = type.target}, exception);
    emit({.op = Op::If, .condition = Condition::NotEqual}, {matches, constant(Kind::Int, 0)});
    addEdge(*current, handler.target);
    current = follow(*current);
  }
  llvm::SaveAndRestore uncovered(number, static_cast<unsigned>(code.instructions.size()));
  llvm::SaveAndRestore<Instruction *> released(monitor, nullptr);
  activeHandlers.reset();
  if (released.get())
    callHelper(Helper::MonitorExit, released.get());
  terminate({.op = Op::Throw}, exception);
  return first;
}

} // namespace jaot::ir
