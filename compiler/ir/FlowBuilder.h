// The half of the IR builder that deals with control flow, and the frame that flows along it.
//
// Each run of bytecode that starts at a jump target becomes a block. One with several ways in gets
// a phi for every slot, and cleanUp drops those that are trivial or unused. A subroutine is copied
// for each chain of jsr instructions that leads to it.

#ifndef JAOT_IR_FLOWBUILDER_H
#define JAOT_IR_FLOWBUILDER_H

#include "heap/Heap.h"
#include "ir/Library.h"
#include "model/Target.h"
#include <deque>
#include <map>

namespace jaot::ir {

class FlowBuilder : public Emitter {
public:
  FlowBuilder(Method &method, Heap &heap, Library &library, DebugLevel debugLevel);

  /// Null if the code is ill-formed; `problem` then says how.
  std::unique_ptr<Function> run();
  Instruction *emit(const Details &details, ArrayRef<Instruction *> operands = {}) override;

  std::string problem;

protected:
  /// Translates an instruction that neither jumps nor returns.
  virtual void translate(const Bytecode &instruction) = 0;

  void fail(const Twine &message);
  void push(Instruction *value);
  Instruction *pop(Kind kind);
  Instruction *loadLocal(Kind kind, unsigned slot);
  void storeLocal(Kind kind, unsigned slot);
  Instruction *callHelper(Helper helper, ArrayRef<Instruction *> arguments);
  /// Ends the block. What is emitted next is dropped.
  void terminate(const Details &details, ArrayRef<Instruction *> operands = {});

  /// Runs `emitThrow` on a branch that a null `object` does not take.
  void unlessNull(Instruction *object, function_ref<void()> emitThrow);

  /// The second slot of a long or double, and a slot with no value, are null.
  using Slots = SmallVector<Instruction *, 16>;

  Method &method;
  Heap &heap;
  Program &program;
  Library &library;
  DebugLevel debugLevel;
  const Body &body;
  Slots stack;

private:
  /// The jsr instructions whose subroutines are running, outermost first.
  using Context = std::vector<uint16_t>;
  struct Target {
    Block *block;
    unsigned number;
    Context context;
    Slots locals;
    Slots stack;
    bool hasPhis;
  };
  /// The first handler that covers an instruction, and so on.
  using HandlerList = SmallVector<uint16_t, 4>;

  void countWaysIn();
  void buildEntry();
  void buildTarget(const Target &target);
  void translateControl(const Bytecode &instruction);
  void branch(const Bytecode &instruction);
  void callSubroutine(const Bytecode &instruction);
  void returnFromSubroutine(const Bytecode &instruction);
  void returnFromMethod(Kind kind);
  void jumpTo(unsigned number);
  void addEdge(Block &from, unsigned number);
  Slots makePhis(Block &block, const Slots &values);
  void addPhiOperands(const Slots &phis, const Slots &values);
  void prepareToThrow();
  Block *buildHandler(const HandlerList &handlers);
  Block *follow(Block &from);
  void checkPhis();

  const DecodedCode &code;
  std::unique_ptr<Function> function;
  std::vector<unsigned> waysIn;
  std::vector<bool> startsBlock;
  bool hasSubroutines = false;
  bool jumpsBack = false;
  std::map<std::pair<unsigned, Context>, Target> targets;
  std::deque<const Target *> unbuilt;

  Block *current = nullptr;
  unsigned number = 0;
  const Site *site = nullptr;
  Slots locals;
  Context context;
  /// Stands for a slot with no value or with values of two types. A phi with it must be unused.
  Instruction *undefined = nullptr;
  Instruction *receiver = nullptr;
  /// The monitor of a synchronized method, while it is held.
  Instruction *monitor = nullptr;

  /// Set while the handler of `current` suits these handlers and the present locals.
  std::optional<HandlerList> activeHandlers;
};

} // namespace jaot::ir

#endif
