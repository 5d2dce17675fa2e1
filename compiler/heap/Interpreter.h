// Runs bytecode at build time, above all the JDK's class initialisers.
//
// An initialiser runs in a transaction. If it needs anything that only the running program has, it
// is aborted: its writes are undone, and it and those that were waiting on it move to run time. A
// fault such as a null dereference aborts too, so the running program meets it instead. Purity.h
// has the stricter rules for the application's initialisers.
//
// The outcome must not depend on the order in which classes are asked for. It could where the
// initialisers form a cycle: entered at the wrong class, one of them reads a final field that
// another has yet to assign. Such an attempt is undone without a verdict, and the cycle is entered
// at another class. If no entry works, the cycle waits for run time, where the program's order
// holds.

#ifndef JAOT_HEAP_INTERPRETER_H
#define JAOT_HEAP_INTERPRETER_H

#include "heap/Purity.h"

namespace jaot {

enum class InitState : uint8_t { Untried, InProgress, Initialized, RunTime };

class Interpreter {
public:
  /// Takes one value for each parameter, the receiver first.
  using Native = std::function<Value(ArrayRef<Value>)>;

  explicit Interpreter(Heap &heap);

  /// Runs `native` in place of the method, whether or not that has a body. `name` is as
  /// Method::fullName gives it, or lacks the descriptor to cover all overloads.
  void defineNative(const Twine &name, Native native);

  /// Tries to initialise the class now. False if it waits for run time, which also aborts any Java
  /// code that is running.
  bool initialize(Class &type);
  InitState stateOf(const Class &type) const { return states.lookup(&type); }
  StringRef whyRunTime(const Class &type) const { return runTimeReasons.lookup(&type); }
  /// Called when a class becomes Initialized. Its writes are undone with the class's.
  std::function<void(Class &)> onInitialized;

  /// From a native: calls a method, with no selection. If that throws or aborts, the result is
  /// empty and the native should return at once.
  std::optional<Value> call(Method &method, ArrayRef<Value> arguments);
  /// From outside: calls a method in a transaction. The error says why that was undone.
  llvm::Expected<Value> run(Method &method, ArrayRef<Value> arguments);

  // For natives, which return after calling one of these.
  Value abort(const Twine &reason);
  Value throwNew(StringRef className, const Twine &message);

  // These abort, and give false or null, if the running initialiser may not do that.
  bool mayRead(const Object &object);
  bool mayWrite(const Object &object);
  bool mayAllocate(const Class &type, uint64_t bytes);
  Object *newArray(Class &type, int32_t length);

  /// The running methods, innermost last.
  ArrayRef<Method *> stack() const { return frames; }

  /// While set, code may read RunTimeOnly fields.
  bool isBooting = false;
  /// Set before the first class is initialised. If null, no initialiser of the application runs.
  PurityRules *purityRules = nullptr;

private:
  /// Methods of the application that name only exported classes.
  llvm::DenseSet<const Method *> checkedForExports;
  friend class Frame;

  bool isUnwinding() const { return aborted || exception; }
  /// Null unless accesses must be checked.
  Purity *watcher() const { return purity && !purity->isTrusting ? purity : nullptr; }
  /// Aborts if there is a reason.
  bool passes(StringRef reason) {
    if (!reason.empty())
      abort(reason);
    return reason.empty();
  }
  const Native *findNative(const Method &method);
  /// `slots` is the top of the operand stack: the arguments, which become the callee's locals.
  Value invoke(Method &method, Value *slots);
  Value invokeWatched(Method &method, Value *slots);
  Value execute(Method &method, Value *slots);
  /// In Frame.cpp.
  Value runBytecode(Method &method, Value *slots);
  /// Aborts, and gives false, if a cycle of initialisers lets this read come before the assignment.
  bool isAssignedInTime(const Field &field);
  void enterElsewhere(ArrayRef<Class *> cycle);
  void initializeAlone(Class &type);
  void runInitializer(Class &type);
  bool isInCycle(const Class &type) const;
  void moveToRunTime(Class &type, const Twine &reason);
  llvm::Error attempt(StringRef seed, function_ref<void()> action);
  llvm::Error transact(StringRef seed, function_ref<void()> action);

  Heap &heap;
  Program &program;
  llvm::StringMap<Native> nativesByName;
  llvm::DenseMap<const Method *, const Native *> natives;

  llvm::DenseMap<const Class *, InitState> states;
  llvm::DenseMap<const Class *, StringRef> runTimeReasons;
  std::vector<Class *> startedInTransaction;
  bool inTransaction = false;

  /// The classes that are InProgress, innermost last.
  std::vector<Class *> initializing;
  /// The static fields that the transaction has assigned.
  llvm::DenseSet<const Field *> assignedStatics;
  /// Set when a cycle was entered at the wrong class, which comes first.
  std::vector<Class *> misenteredCycle;
  llvm::DenseSet<const Class *> triedEntries;

  /// Null unless the innermost initialiser is the application's.
  Purity *purity = nullptr;
  std::vector<Value> slotStorage;
  Value *freeSlots;
  std::vector<Method *> frames;
  uint64_t stepsLeft = 0;
  Object *exception = nullptr;
  bool aborted = false;
  std::string abortReason;
};

} // namespace jaot

#endif
