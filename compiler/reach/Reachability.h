// Finds what can run and what can exist, starting from the roots.
//
// The analysis walks the blocks of each method's IR, and tries to initialise classes as it meets
// them, so that their constants fold branches. A call or an edge that needs a type with no
// instance, or another value of a field that nothing writes, waits until that changes. Image
// objects are scanned only through fields that reachable code reads. Rounds repeat until none of
// this changes. Rules add what the bytecode does not show: see Events.h.
//
// In an open build that is only a prediction. A second stage, in Completion.cpp, then follows all
// that still waits, and adds records and objects but no code that the interpreter can run.

#ifndef JAOT_REACH_REACHABILITY_H
#define JAOT_REACH_REACHABILITY_H

#include "heap/Interpreter.h"
#include "ir/Builder.h"
#include "model/Target.h"
#include "reach/Openness.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include <deque>

namespace jaot {

class Events;

/// The fact that caused another: a method's code, an image object, or a root with its reason.
struct Cause {
  Cause(const Method &method) : method(&method) {}
  Cause(const Object &object) : object(&object) {}
  Cause(const char *root) : root(root) {}

  const Method *method = nullptr;
  const Object *object = nullptr;
  const char *root = nullptr;
};

class Reachability {
public:
  Reachability(Heap &heap, Interpreter &interpreter, ir::Library &library, Events &events,
               const Target &target);
  ~Reachability();

  void addMethod(Method &method, Cause cause);
  /// Adds the method that each instantiated subtype of `receiver` selects, now and later.
  void addVirtualCall(Class &receiver, Method &method, Cause cause);
  void addInstantiated(Class &type, Cause cause);
  /// Makes an instantiated template implement one more interface, but not those that it extends.
  void addInterface(Class &type, Class &interface, Cause cause);
  /// Initialises the class now or prepares that for run time. True if it is initialised.
  bool addInitialization(Class &type, Cause cause);
  /// The field may be read and written in ways that the IR does not show.
  void addOpenField(Field &field);
  void addObject(Object &object, Cause cause);

  /// If an object's table leads to the method, its cause is to be this rule and not the table.
  void attribute(const Method &method, Cause rule) { rules.try_emplace(&method, rule); }

  /// For an open build: predicts a call that no compiled code makes.
  void addLikelyCall(Method &method, Cause cause);
  /// Follows the branches that need an instance of the interface, which only a proxy will have.
  void addLikelyProxy(const Class &interface);

  /// Follows what has been added so far. Target::interpretedShare spares the methods that it finds.
  void findEssentials();
  /// Runs to the fixed point, then drops the blocks that cannot run.
  void run();
  /// Ends `run` early, with a result that is of no use.
  void abandon() { isAbandoned = true; }

  const Openness openness;
  /// In an open build, this may keep the prediction from a method that the interpreter can run.
  std::function<bool(Method &, Cause)> putsOff;

  /// In an open build, whether it is compiled.
  bool isReachable(const Method &method) const {
    return reached.contains(&method) && !withheld.contains(&method);
  }
  /// Whether the first stage found it.
  bool isPredicted(const Method &method) const;
  /// In an open build, this and `instantiatedSubtypes` are predictions.
  bool isInstantiated(const Class &type) const { return instantiated.contains(&type); }
  bool isRead(const Field &field) const { return readFields.contains(&field) || isExposed(field); }
  /// Whether reachable code can write the field at run time.
  bool isWritten(const Field &field) const {
    return writtenFields.contains(&field) || isExposed(field);
  }
  /// Whether anything but the construction of a new object writes the field.
  bool canChangeInImage(const Field &field) const {
    return changingFields.contains(&field) || openness.mayAssign(field);
  }
  bool isOpen(const Field &field) const { return openFields.contains(&field); }
  bool isInImage(const Object &object) const { return objectCauses.contains(&object); }
  /// Those whose instances exist, at or below `type`, in the order found.
  ArrayRef<Class *> instantiatedSubtypes(const Class &type) const;
  /// Whether no object can be an instance of `type`.
  bool isEmpty(const Class &type) const;

  /// In the order found.
  ArrayRef<Method *> methods() const { return methodOrder; }
  ArrayRef<Object *> objects() const { return objectOrder; }
  ArrayRef<Class *> runTimeInitialized() const { return runTimeClasses.getArrayRef(); }
  ir::Function &function(const Method &method) const;

  /// For a method or an object: what the analysis first found it through.
  Cause causeOf(Cause fact) const;
  /// For a class that `isInstantiated`.
  Cause causeOfInstances(const Class &type) const { return instantiated.at(&type); }
  /// The type of the receiver, and the method that is called on it.
  using VirtualCall = std::pair<Class *, Method *>;
  const llvm::MapVector<VirtualCall, Cause> &causesOfVirtualCalls() const {
    return knownVirtualCalls;
  }

private:
  struct Reached {
    Method &method;
    Cause cause;
    bool isPredicted;
    std::unique_ptr<ir::Function> function = nullptr;
    std::vector<bool> entered = {};
    /// By block, in an open build: it lies on a branch that can only end in a throw.
    std::vector<bool> throws = {};
  };
  struct MethodBlock {
    Reached *method;
    ir::Block *block;
    /// The instruction at which the walk goes on.
    size_t index = 0;
  };

  void runRounds();
  void drain();
  void addSubtype(Class &type, Class &supertype, Cause cause);
  void enter(Reached &method, ir::Block &block);
  void followEdge(Reached &method, ir::Block &from, ir::Block &to);
  void walk(MethodBlock place);
  void visit(Method &method, ir::Instruction &instruction);
  /// False if some edge has to wait.
  bool followEdges(Reached &method, ir::Block &block);
  std::optional<Value> valueSoFar(const ir::Instruction &instruction) const;
  bool isAlwaysNull(StringRef descriptor) const;
  std::optional<size_t> successorSoFar(const ir::Block &block) const;
  void markRead(Field &field, Cause cause);
  void addRead(Field &field, Cause cause);
  void scan(Object &object, bool isFirstScan);

  // In Completion.cpp.
  void findThrowingBlocks(Reached &method);
  void putOffThrow(Reached &method, ir::Block &first);
  void complete();
  void completeClass(Class &type);
  void completeInstances(Class &type, Cause cause);
  void addRecordsFor(const ir::Instruction &instruction, Cause cause);
  void addInitializedClasses();
  bool isWorthInitializing(const Class &type) const;
  bool namesLateClass(const Method &method) const;
  void withholdMethods();
  bool isExposed(const Field &field) const { return isCompleting && openness.isExposed(field); }

  Heap &heap;
  Program &program;
  Interpreter &interpreter;
  ir::Library &library;
  Events &events;
  const Target &target;
  bool isCompleting = false;
  bool isAbandoned = false;
  llvm::DenseSet<const Class *> completedInstances;
  std::vector<MethodBlock> throwingBlocks;
  size_t essentialCount = 0;
  llvm::DenseSet<const Method *> withheld;
  llvm::DenseMap<const Method *, Cause> rules;
  llvm::DenseSet<const Class *> likelyProxies;

  llvm::DenseMap<const Method *, std::unique_ptr<Reached>> reached;
  std::vector<Method *> methodOrder;
  size_t methodsStarted = 0;
  std::deque<MethodBlock> blocksToWalk;
  std::vector<MethodBlock> waiting;
  /// Calls that wait for the first instance of their receiver's class.
  llvm::MapVector<const Class *, std::vector<MethodBlock>> suspended;

  llvm::DenseMap<const Class *, Cause> instantiated;
  llvm::DenseMap<const Class *, std::vector<Class *>> subtypes;
  llvm::DenseMap<const Class *, std::vector<Method *>> virtualCalls;
  llvm::MapVector<VirtualCall, Cause> knownVirtualCalls;
  llvm::SetVector<Class *> runTimeClasses;
  llvm::DenseMap<const Field *, Cause> readFields;
  llvm::DenseSet<const Field *> writtenFields;
  llvm::DenseSet<const Field *> changingFields;
  llvm::DenseSet<const Field *> openFields;

  llvm::DenseMap<const Object *, Cause> objectCauses;
  std::vector<Object *> objectOrder;
  size_t objectsScanned = 0;
  /// The scanned objects that have a reference in a field that nothing reads yet.
  llvm::DenseMap<const Field *, std::vector<Object *>> unreadHolders;
  llvm::DenseSet<std::pair<const Object *, const Field *>> unreadHoldings;
  std::vector<Object *> objectsToRescan;
  /// Grows with every new fact.
  uint64_t factCount = 0;
};

} // namespace jaot

#endif
