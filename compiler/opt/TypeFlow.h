// Which classes flow into each field, parameter and result of the whole program.
//
// The analysis is optimistic. It starts from the roots and the image with empty stamps, and visits
// a method again whenever a stamp that it read has grown. It knows nothing of calling contexts or
// of what arrays hold. A method that it never visits cannot run.

#ifndef JAOT_OPT_TYPEFLOW_H
#define JAOT_OPT_TYPEFLOW_H

#include "opt/Stamp.h"
#include "reach/Reachability.h"
#include <deque>
#include <mutex>

namespace jaot::opt {

/// Null for a primitive type, and for a class that is not loaded.
Class *declaredClass(const Program &program, StringRef descriptor);

/// Any object of this type that the language allows.
Stamp anyInstanceOf(Class &type);

/// What Stamps asks about the values that come from outside a function.
class StampSource {
public:
  virtual ~StampSource() = default;
  virtual Stamp ofField(Field &field) = 0;
  virtual Stamp ofParameter(Method &method, size_t position) = 0;
  virtual Stamp ofResult(Method &method) = 0;
  virtual Stamp ofResult(const ir::Instruction &virtualCall, const Stamp &receiver) = 0;
  /// Any object that is an instance of `type`.
  virtual Stamp ofInstances(Class &type) const = 0;

  /// What the verifier ensures of a value of this type, which may be null if it is not loaded.
  Stamp promisedBy(Class *declaredType) const;
};

/// In an open build its answers are only hints, which may choose a guard but never drop one. Use
/// Proofs for that. Once it is constructed, any number of threads may ask it.
class TypeFlow final : public StampSource {
public:
  /// Runs the analysis. `roots` are called from outside, with any arguments.
  TypeFlow(ArrayRef<Method *> roots, Heap &heap, const Reachability &reachability);

  bool isCalled(const Method &method) const;
  /// The roots, and the methods whose address is in the image.
  ArrayRef<Method *> calledFromOutside() const { return entries; }
  /// In an open build: the other methods that the analysis expects to run.
  ArrayRef<Method *> calledByInterpreter() const { return likelyEntries; }

  Stamp ofField(Field &field) override;
  Stamp ofParameter(Method &method, size_t position) override;
  Stamp ofResult(Method &method) override;
  Stamp ofResult(const ir::Instruction &virtualCall, const Stamp &receiver) override;
  Stamp ofInstances(Class &type) const override;

  struct Target {
    Method *method;
    /// The classes that select it.
    SmallVector<Class *, 1> receivers;
  };
  /// What a virtual call can select. The result lasts until this thread's next query.
  ArrayRef<Target> targetsOf(const ir::Instruction &virtualCall, const Stamp &receiver);
  /// The narrowest class that a virtual call may name as the bound of its receiver.
  static Class &boundOf(const ir::Instruction &virtualCall, const Stamp &receiver);

private:
  struct Callee;
  struct Dispatch;
  struct Node {
    Stamp stamp;
    /// The declared type.
    Class *hint = nullptr;
    /// The methods to visit again when the stamp grows.
    std::vector<Callee *> readers = {};
  };
  struct Callee {
    Method &method;
    std::vector<Node> parameters = {};
    Node result = {};
    std::vector<Dispatch *> dispatches = {};
    bool isCalled = false;
    bool isQueued = false;
  };
  /// Stands for all targets of the calls with one bound and method, so that each call costs one
  /// step however many targets there are.
  struct Dispatch {
    std::vector<Target> targets;
    std::vector<Node> arguments;
    Node result;
    bool isCalled = false;
  };

  Class *declared(StringRef descriptor) const { return declaredClass(program, descriptor); }
  Callee &calleeFor(Method &method);
  Node firstNodeOf(Field &field) const;
  Node &nodeFor(Field &field);
  Dispatch &dispatchFor(Class &bound, Method &method);
  Dispatch &lateDispatchFor(Class &bound, Method &method);
  Stamp resultOf(const Method &method) const;
  std::vector<Target> select(ArrayRef<Class *> receivers, Method &method);

  void seedImage();
  void callFromOutside(Method &method);
  void drain();
  void visit(Callee &callee);
  void call(Method &method, ArrayRef<Stamp> arguments);
  void callVirtual(const ir::Instruction &instruction, llvm::MutableArrayRef<Stamp> arguments);
  void enqueue(Callee &callee);
  const Stamp &read(Node &node);
  bool grow(Node &node, const Stamp &stamp);

  Heap &heap;
  Program &program;
  const Reachability &reachability;
  llvm::DenseMap<const Method *, std::unique_ptr<Callee>> callees;
  llvm::DenseMap<const Field *, std::unique_ptr<Node>> fields;
  llvm::DenseMap<std::pair<Class *, Method *>, std::unique_ptr<Dispatch>> dispatches;
  std::vector<Method *> entries, likelyEntries;
  /// For the calls that only the passes have made.
  llvm::DenseMap<std::pair<Class *, Method *>, std::unique_ptr<Dispatch>> lateDispatches;
  std::mutex lateMutex;
  /// From then on, nothing else here changes.
  bool isOver = false;
  std::deque<Callee *> queue;
  /// Null once the analysis is over.
  Callee *visited = nullptr;
};

/// The stamps of the references in one function.
class Stamps {
public:
  Stamps(const ir::Function &function, StampSource &flow);

  const Stamp &operator[](const ir::Instruction *value) const { return stamps[value->id]; }
  /// Takes note that the instruction, or a stamp of its operands, has become more precise.
  void refresh(const ir::Instruction &value);

private:
  Stamp compute(const ir::Instruction &value);

  const ir::Function &function;
  StampSource &flow;
  std::vector<Stamp> stamps;
};

/// The same object before any casts.
ir::Instruction *withoutCasts(ir::Instruction *value);

} // namespace jaot::opt

#endif
