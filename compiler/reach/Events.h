// How rules hear of what the analysis finds, so that they can add what the bytecode does not show.
//
// Code is announced at once, since a rule may rewrite it before the analysis follows it. All else
// is announced at the end of a round, when the work list is empty. A handler may add facts, change
// the heap, run the interpreter, and subscribe to what comes at the end of a round. Such a
// subscription also gets what was found before it, so rules nest:
//
//   events.onFirstMethod("java/lang/Package.getPackageInfo", [&] {
//     events.onMirror([&](Class &type) { keepPackageInfoOf(type); });
//   });

#ifndef JAOT_REACH_EVENTS_H
#define JAOT_REACH_EVENTS_H

#include "ir/Ir.h"
#include "model/NamePattern.h"
#include "model/Program.h"
#include "reach/Feed.h"
#include "llvm/ADT/DenseSet.h"
#include <deque>
#include <map>

namespace jaot {

/// Null unless the instruction is a call of Java code.
inline Method *calleeOf(const ir::Instruction &instruction) {
  bool isCall = instruction.op == ir::Op::Call || instruction.op == ir::Op::CallVirtual;
  return isCall ? instruction.method : nullptr;
}

class Events {
public:
  using Action = std::function<void()>;
  using MethodHandler = std::function<void(Method &)>;
  using CodeHandler = std::function<void(Method &method, ir::Instruction &instruction)>;
  using ClassHandler = std::function<void(Class &)>;
  /// Gets a constant, or nothing for a value that `source` computes.
  using ArgumentHandler = std::function<void(std::optional<Value> constant, Method &source)>;

  explicit Events(Program &program) : program(program) {}

  // At once. Subscribe before the analysis starts. A name here stands for members of one class.

  /// A method is reachable, and has its IR.
  void onMethod(NamePattern name, MethodHandler handler);
  void onEveryMethod(MethodHandler handler) { everyMethod.push_back(std::move(handler)); }
  /// For the first reachable method that has the name.
  void onFirstMethod(NamePattern name, Action action);
  /// A call can run, and its operands have been folded. The handler may make it a constant or
  /// change its target, and later handlers then see only the outcome.
  void onCall(NamePattern callee, CodeHandler handler);
  /// For each instruction that can run, after the handlers of onCall have had it.
  void onEveryInstruction(CodeHandler handler) { everyInstruction.push_back(std::move(handler)); }

  // At the end of a round.

  void onInstantiated(ClassHandler handler);
  /// For the named class and its subtypes.
  void onInstantiated(StringRef base, ClassHandler handler);
  /// An object of just this class is in the image.
  void onObject(StringRef className, std::function<void(Object &)> handler);
  /// The Class object of a class is in the image.
  void onMirror(ClassHandler handler);
  /// Reachable code needs the class initialised, and that must happen at run time.
  void onRunTimeInitialization(ClassHandler handler);
  /// Reachable code reads the field. This may be called from inside the interpreter.
  void onRead(const Field &field, Action action);
  /// For each value that can reach a parameter, through callers that only pass on one of their own.
  /// The receiver counts as the first parameter.
  void onArgument(Method &method, size_t parameter, ArgumentHandler handler);
  /// Runs the action once. This may be called from inside the interpreter.
  void later(Action action) { tasks.push_back(std::move(action)); }
  /// In every round, for a rule that weighs all that is known together.
  void afterRound(Action action) { roundActions.push_back(std::move(action)); }
  /// Once, when the analysis would end, which then goes on. For data that depends on its result,
  /// and that is too costly to make in every round.
  void beforeEnd(Action action) { endActions.push_back(std::move(action)); }

  /// Once in an open build, when the prediction is over. Only the handlers of `onEveryMethod` hear
  /// of the code that is found from then on.
  void onCompletion(Action action) { completionActions.push_back(std::move(action)); }
  bool isPredicting() const { return predicts; }

  /// In the order found.
  ArrayRef<Class *> mirroredClasses() const { return mirrors.items(); }
  ArrayRef<Class *> instantiatedClasses() const { return instantiations.items(); }
  /// One for each name whose class is in use and has no such member, so that its rule is idle.
  ArrayRef<std::string> warnings() const { return unresolved; }

private:
  friend class Reachability;

  struct Named {
    NamePattern name;
    /// One of the two is set.
    MethodHandler onMethod;
    CodeHandler onCall;
  };
  struct Call {
    Method *caller;
    ir::Instruction *instruction;
  };

  void announceMethod(Method &method);
  void announceInstruction(Method &method, ir::Instruction &instruction);
  void announceObject(Object &object);
  void announceRead(const Field &field);
  /// False if no handler had anything to hear.
  bool endRound();
  void announceCompletion();
  void announceEnd();

  void subscribe(Named subscription);
  ArrayRef<Named> subscriptionsTo(const Class &owner);
  bool deliver();
  void watch(Method &method, size_t parameter, const ArgumentHandler &handler);
  void trace(Method &caller, ir::Instruction &argument, const ArgumentHandler &handler);

  Program &program;
  llvm::StringMap<std::vector<Named>> namedByOwnerName;
  llvm::DenseMap<const Class *, ArrayRef<Named>> namedByOwner;
  std::vector<std::string> unresolved;
  std::vector<MethodHandler> everyMethod;
  std::vector<CodeHandler> everyInstruction;

  Feed<Class *> instantiations, mirrors, runTimeClasses;
  Feed<Object *> objects;
  llvm::DenseSet<const Field *> readFields;
  llvm::DenseMap<const Field *, std::vector<Action>> awaitingRead;
  std::deque<Action> tasks;
  std::vector<Action> roundActions, completionActions, endActions;
  bool predicts = true;

  /// By the name of the callee. Each feed stays in place as the map grows.
  llvm::StringMap<Feed<Call>> calls;
  std::deque<Feed<Call> *> watchedCalls;
  std::deque<ArgumentHandler> argumentHandlers;
  llvm::DenseSet<std::tuple<const Method *, size_t, const ArgumentHandler *>> watches;
};

} // namespace jaot

#endif
