// Calls, class initialisation and transactions. Frame.cpp runs the instructions.

#include "heap/Interpreter.h"

#include "model/WorkingOn.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

namespace jaot {

// An initialiser that passes one of these limits runs at run time instead, so they only bound the
// time and memory that the build spends on it. Each is a judgement.

/// Locals and operands of all running methods together.
constexpr size_t slotCount = 1 << 20;
/// The interpreter recurses on the compiler's own stack.
constexpr size_t maxCallDepth = 1000;
/// For the JDK, whose initialisers must finish if the classes that use them are to be constant.
constexpr uint64_t maxSteps = 200'000'000;
/// Far lower, since an application may have thousands of initialisers, and each failed attempt is
/// lost time.
constexpr uint64_t maxApplicationSteps = 2'000'000;
constexpr uint64_t maxArrayBytes = 64 << 20;

static SmallVector<Value, 8> argumentsIn(const Value *slots, const Method &method) {
  SmallVector<Value, 8> arguments;
  for (Kind kind : method.parameters) {
    arguments.push_back(*slots);
    slots += slotsOf(kind);
  }
  return arguments;
}

Interpreter::Interpreter(Heap &heap)
    : heap(heap), program(heap.program()), slotStorage(slotCount), freeSlots(slotStorage.data()) {}

void Interpreter::defineNative(const Twine &name, Native native) {
  nativesByName[name.str()] = std::move(native);
  natives.clear();
}

const Interpreter::Native *Interpreter::findNative(const Method &method) {
  auto [entry, isNew] = natives.try_emplace(&method, nullptr);
  if (isNew) {
    std::string name = method.fullName();
    auto found = nativesByName.find(name);
    if (found == nativesByName.end())
      found = nativesByName.find(StringRef(name).drop_back(method.descriptor.size()));
    if (found != nativesByName.end())
      entry->second = &found->second;
  }
  return entry->second;
}

Value Interpreter::abort(const Twine &reason) {
  if (aborted)
    return {};
  aborted = true;
  abortReason = reason.str();
  constexpr size_t framesShown = 12;
  for (Method *method : llvm::reverse(stack().take_back(framesShown)))
    abortReason += (" < " + method->owner->name + "." + method->name).str();
  return {};
}

Value Interpreter::throwNew(StringRef className, const Twine &message) {
  Method &constructor = program.requireMethod(className, "<init>", "(Ljava/lang/String;)V");
  if (!initialize(*constructor.owner))
    return {};
  Object &thrown = heap.newInstance(*constructor.owner);
  if (call(constructor, {&thrown, &heap.newString(message.str())}))
    exception = &thrown;
  return {};
}

bool Interpreter::mayRead(const Object &object) {
  return !watcher() || purity->mayRead(object) || passes("it reads what it has not made");
}

bool Interpreter::mayWrite(const Object &object) {
  return !watcher() || purity->hasMade(object) || passes("it writes what it has not made");
}

bool Interpreter::mayAllocate(const Class &type, uint64_t bytes) {
  return !watcher() || passes(purity->checkAllocation(type, bytes));
}

Object *Interpreter::newArray(Class &type, int32_t length) {
  uint64_t bytes = static_cast<uint64_t>(length) * sizeOf(type.component->kind);
  if (length < 0 || bytes > maxArrayBytes) {
    abort("it makes an array of length " + Twine(length));
    return nullptr;
  }
  return mayAllocate(type, sizeof(abi::Array) + bytes) ? &heap.newArray(type, length) : nullptr;
}

Value Interpreter::invoke(Method &method, Value *slots) {
  return purity ? invokeWatched(method, slots) : execute(method, slots);
}

Value Interpreter::invokeWatched(Method &method, Value *slots) {
  auto runTrusting = [&](bool isTrusting) {
    llvm::SaveAndRestore trust(purity->isTrusting, isTrusting);
    llvm::SaveAndRestore maker(heap.maker, isTrusting ? 0 : purity->mark());
    return execute(method, slots);
  };
  if (method.owner->origin == Origin::Application) {
    if (method.is(AccNative))
      return abort("it needs a native");
    purityRules->admit(method);
    return runTrusting(false);
  }
  bool isTrusted = watcher() && purityRules->trusts(method);
  if (!isTrusted && !(watcher() && findNative(method)))
    return execute(method, slots);
  if (!haveDeclaredTypes(argumentsIn(slots, method), method, program) ||
      (!isTrusted && !purityRules->allowsNative(method, *frames.back())))
    return abort("it calls " + method.fullName());
  // Nothing watches a trusted method, so it must not get an array that the program can change.
  for (auto [kind, argument] : llvm::zip(method.parameters, argumentsIn(slots, method)))
    if (Object *object = isTrusted && kind == Kind::Reference ? argument.asObject() : nullptr;
        object && object->type->isArray() && !mayRead(*object))
      return {};
  Value result = runTrusting(isTrusted);
  // An exception made at build time has no stack trace, which the initialiser could see if it
  // caught it.
  if (exception)
    return abort("it gets an exception from " + method.fullName());
  if (isTrusted && !aborted && method.result == Kind::Reference && result.asObject())
    result.asObject()->maker = 0;
  return result;
}

Value Interpreter::execute(Method &method, Value *slots) {
  if (frames.size() == maxCallDepth)
    return abort("calls nest too deeply");
  WorkingOn note("running", method);
  frames.push_back(&method);
  llvm::SaveAndRestore top(freeSlots);
  Value result;
  if (const Native *native = findNative(method)) {
    freeSlots = std::max(freeSlots, slots + method.parameterSlots);
    result = (*native)(argumentsIn(slots, method));
  } else if (!method.body.pool) {
    abort("it needs a native");
  } else if (method.owner->origin == Origin::Application && method.info && !purity) {
    abort("it runs application code");
  } else {
    const Body &body = program.decodedBody(method);
    freeSlots = std::max(freeSlots, slots + body.maxLocals + body.maxStack);
    auto isConcealed = [&](const Bytecode &each) {
      return program.findConcealed(*body.pool, each) != nullptr;
    };
    if (body.pool->user && checkedForExports.insert(&method).second &&
        llvm::any_of(body.decoded->instructions, isConcealed)) {
      checkedForExports.erase(&method);
      abort("it uses a class that is not exported");
    } else if (slotStorage.data() + slotCount - freeSlots < UINT8_MAX) {
      // The margin leaves room for the arguments of a call from a native, at most 255 slots.
      abort("calls nest too deeply");
    } else {
      result = runBytecode(method, slots);
    }
  }
  frames.pop_back();
  return result;
}

std::optional<Value> Interpreter::call(Method &method, ArrayRef<Value> arguments) {
  assert(inTransaction && arguments.size() == method.parameters.size());
  if (method.isStatic() && !initialize(*method.owner))
    return std::nullopt;
  Value *next = freeSlots;
  for (auto [kind, argument] : llvm::zip(method.parameters, arguments)) {
    *next = argument;
    next += slotsOf(kind);
  }
  Value result = invoke(method, freeSlots);
  return isUnwinding() ? std::nullopt : std::optional(result);
}

static std::string describe(Heap &heap, const Object &exception) {
  std::string text = "it throws " + exception.type->name.str();
  // The message is Throwable's only string.
  for (Field *field : heap.program().requireClass("java/lang/Throwable").referenceFields)
    if (Object *value = exception.get(*field).asObject(); value && value != &exception) {
      if (heap.isString(value))
        text += ": " + heap.textOf(*value);
      else if (value->type->isSubtypeOf(*field->owner))
        text += ", since " + value->type->name.str();
    }
  return text;
}

llvm::Error Interpreter::attempt(StringRef seed, function_ref<void()> action) {
  assert(!inTransaction && "transactions do not nest");
  llvm::SaveAndRestore active(inTransaction, true);
  heap.beginTransaction(llvm::xxh3_64bits(seed));
  stepsLeft = maxSteps;
  startedInTransaction.clear();
  assignedStatics.clear();
  action();
  if (exception)
    abort(describe(heap, *exception));
  exception = nullptr;
  if (!aborted) {
    heap.commit();
    return llvm::Error::success();
  }
  aborted = false;
  heap.rollBack();
  for (Class *type : startedInTransaction)
    if (stateOf(*type) != InitState::RunTime)
      states[type] = InitState::Untried;
  return llvm::createStringError(abortReason);
}

llvm::Error Interpreter::transact(StringRef seed, function_ref<void()> action) {
  for (;;) {
    llvm::Error error = attempt(seed, action);
    if (misenteredCycle.empty())
      return error;
    llvm::consumeError(std::move(error));
    enterElsewhere(std::exchange(misenteredCycle, {}));
  }
}

bool Interpreter::isAssignedInTime(const Field &field) {
  // The boot has one fixed order, and Purity refuses all cycles in the application.
  if (stateOf(*field.owner) != InitState::InProgress || initializing.back() == field.owner ||
      isBooting || field.owner->origin == Origin::Application || !field.is(AccFinal) ||
      assignedStatics.contains(&field) ||
      (field.info && findAttribute(field.info->attributes, "ConstantValue")))
    return true;
  misenteredCycle.assign(llvm::find(initializing, field.owner), initializing.end());
  abort("it reads " + field.fullName() + " too early");
  return false;
}

/// Settles one class of the cycle, so that each attempt gets further than the last.
void Interpreter::enterElsewhere(ArrayRef<Class *> cycle) {
  triedEntries.insert(cycle.front());
  for (Class *entry : cycle)
    if (triedEntries.insert(entry).second) {
      initialize(*entry);
      return;
    }
  moveToRunTime(*cycle.front(), "it is in a cycle with " + cycle.back()->name);
}

llvm::Expected<Value> Interpreter::run(Method &method, ArrayRef<Value> arguments) {
  Value result;
  if (llvm::Error error =
          transact(method.fullName(), [&] { result = call(method, arguments).value_or(Value()); }))
    return error;
  return result;
}

void Interpreter::moveToRunTime(Class &type, const Twine &reason) {
  states[&type] = InitState::RunTime;
  runTimeReasons[&type] = program.save(reason);
}

/// What a class sees of another that has not finished depends on which of them came first.
bool Interpreter::isInCycle(const Class &type) const {
  auto isUnfinished = [&](const Class *each) {
    return each != &purity->subject && stateOf(*each) == InitState::InProgress &&
           each->initializer();
  };
  for (const Class *each = &type; each; each = each->super)
    if (isUnfinished(each))
      return true;
  return llvm::any_of(type.allInterfaces, isUnfinished);
}

void Interpreter::initializeAlone(Class &type) {
  bool isUndone = llvm::errorToBool(transact(type.name, [&] { initialize(type); }));
  // Many classes of an application fail after the same costly start.
  if (isUndone && type.origin == Origin::Application)
    for (Class *started : std::exchange(startedInTransaction, {}))
      initialize(*started);
}

bool Interpreter::initialize(Class &type) {
  if (stateOf(type) == InitState::Untried) {
    if (inTransaction)
      runInitializer(type);
    else
      initializeAlone(type);
  }
  if (watcher() && isInCycle(type))
    return passes("it is in a cycle with " + type.name.str());
  if (stateOf(type) != InitState::RunTime)
    return true;
  if (inTransaction)
    abort("it needs " + type.name + (isBooting ? " (" + whyRunTime(type) + ")" : Twine()));
  return false;
}

void Interpreter::runInitializer(Class &type) {
  if (const LinkError *error = program.verify(type)) {
    moveToRunTime(type, "it throws " + error->className + ": " + error->message);
    return;
  }
  Method *initializer = type.initializer();
  if (!type.runTimeReason.empty()) {
    moveToRunTime(type, type.runTimeReason);
    return;
  }
  std::optional<Purity> own;
  if (initializer && type.origin == Origin::Application && !type.host) {
    if (!purityRules) {
      moveToRunTime(type, "a debugger may stop in it");
      return;
    }
    own.emplace(type, *purityRules);
  }
  // A class without an initialiser is only a step on the way to its supertypes.
  Purity *watching = own ? &*own : initializer ? nullptr : purity;
  llvm::SaveAndRestore watched(purity, watching);
  llvm::SaveAndRestore maker(heap.maker, own ? own->mark() : 0);
  llvm::SaveAndRestore steps(stepsLeft, own ? maxApplicationSteps : maxSteps);
  states[&type] = InitState::InProgress;
  startedInTransaction.push_back(&type);
  initializing.push_back(&type);
  if (llvm::all_of(type.initializedFirst(), [&](Class *first) { return initialize(*first); }) &&
      initializer)
    call(*initializer, {});
  initializing.pop_back();
  if (exception)
    abort(describe(heap, *std::exchange(exception, nullptr)));
  if (own && !aborted && assignsFinalStaticsLater(type, program))
    abort("another method assigns its final fields");
  if (aborted) {
    if (misenteredCycle.empty())
      moveToRunTime(type, abortReason);
    return;
  }
  states[&type] = InitState::Initialized;
  onInitialized(type);
}

} // namespace jaot
