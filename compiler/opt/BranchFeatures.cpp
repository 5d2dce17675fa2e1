#include "opt/BranchFeatures.h"

#include "opt/TypeFlow.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot::opt {

using ir::Block;
using ir::Instruction;
using ir::Op;

static bool isCall(const Instruction &instruction) {
  return instruction.op == Op::Call || instruction.op == Op::CallVirtual;
}

static StringRef nameOf(Op op) {
  static constexpr StringRef names[] = {
#define OP(name, text, properties) text,
#include "ir/Ops.def"
  };
  return names[static_cast<size_t>(op)];
}

static StringRef magnitudeOf(size_t count) {
  static constexpr StringRef names[] = {"0", "1", "2", "4", "8", "16", "32", "64", "128"};
  return names[std::min<size_t>(llvm::bit_width(count), std::size(names) - 1)];
}

static StringRef sortOf(const Instruction &value) {
  if (!value.isConstant())
    return nameOf(value.op);
  if (value.type == Kind::Reference)
    return value.isNull() ? "null" : "object";
  if (value.type != Kind::Int && value.type != Kind::Long)
    return "fraction";
  int64_t number = value.type == Kind::Int ? value.value.asInt() : int64_t(value.value.bits);
  if (number < 3)
    return number < -1 ? "negative" : std::array{"-1", "0", "1", "2"}[number + 1];
  return number < 9 ? "few" : number < 127 ? "letter" : number < 0x8000 ? "large" : "huge";
}

static bool loadsField(const Instruction &value, const Field *field) {
  return value.op == Op::Load && value.field == field;
}

/// Writes the features that start with one subject.
class BranchFeatures::Writer {
public:
  Writer(StringRef subject, function_ref<void(StringRef)> add) : subject(subject), add(add) {}

  void note(StringRef fact, StringRef detail = "", StringRef more = "") {
    text = subject;
    for (StringRef part : {fact, detail, more})
      if (!part.empty())
        text.append({":", part});
    add(text);
  }

  void noteIf(bool holds, StringRef fact) {
    if (holds)
      note(fact);
  }

  /// Cuts a name at its capitals, and at all that is no letter.
  void noteWords(StringRef fact, StringRef name) {
    llvm::SmallString<32> word;
    for (size_t i = 0; i <= name.size(); ++i) {
      char next = i < name.size() ? name[i] : ' ';
      if (!llvm::isAlpha(next) || (llvm::isUpper(next) && i != 0 && llvm::isLower(name[i - 1]))) {
        if (word.size() > 1)
          note(fact, word);
        word.clear();
      }
      if (llvm::isAlpha(next))
        word += llvm::toLower(next);
    }
  }

  void noteValue(Instruction *value) {
    value = withoutCasts(value);
    note(sortOf(*value));
    if (value->op == Op::Load) {
      const Field &field = *value->field;
      note("field", keywordOf(field.kind), field.isStatic() ? "static" : "");
      noteIf(field.is(AccFinal), "final");
      noteIf(field.is(AccVolatile), "volatile");
      noteWords("word", field.name);
    } else if (isCall(*value)) {
      note("result", keywordOf(value->method->result));
      noteWords("word", value->method->name);
    } else if (value->op == Op::InstanceOf) {
      note("type", value->classType->isInterface() ? "interface" : "class",
           value->classType->is(AccFinal) ? "final" : "");
      noteWords("type", value->classType->name.rsplit('/').second);
      note("of", sortOf(*withoutCasts(value->operand(0))));
    } else if (value->op == Op::LoadElement) {
      note("element", keywordOf(value->kind));
    } else if (value->op == Op::Arithmetic) {
      note("arithmetic", llvm::utostr(static_cast<unsigned>(value->arithmetic)),
           sortOf(*value->operand(1)));
    } else if (value->op == Op::Phi) {
      for (Instruction *input : ArrayRef(value->operands).take_front(3))
        note("input", sortOf(*withoutCasts(input)));
    }
    if (value->op == Op::Arithmetic || value->op == Op::Length || value->op == Op::LoadElement)
      if (const Instruction &source = *withoutCasts(value->operand(0)); source.op == Op::Load)
        noteWords("from", source.field->name);
  }

private:
  StringRef subject;
  function_ref<void(StringRef)> add;
  llvm::SmallString<64> text;
};

BranchFeatures::BranchFeatures(const ir::Function &function)
    : function(function), cold(findColdBlocks(function)), isInLoop(findBlocksInLoops(function)),
      regions(function.blockCount()) {
  if (llvm::is_contained(isInLoop, true))
    loopExits = findLoopExits(function);
  ir::Dominators dominators(function);
  for (Block *block : llvm::reverse(function.blocks)) {
    if (cold[block->id])
      continue;
    Region &region = regions[block->id];
    for (Instruction *each : block->instructions) {
      region.instructions += !each->isConstant() && each->op != Op::SetLocal;
      region.calls += isCall(*each);
    }
    region.returns |= block->terminator()->op == Op::Return;
    region.hasLoop |= llvm::any_of(
        block->predecessors, [&](Block *from) { return dominators.dominates(*block, *from); });
    if (Block *parent = dominators.parent(*block)) {
      Region &outer = regions[parent->id];
      outer.instructions += region.instructions;
      outer.calls += region.calls;
      outer.hasLoop |= region.hasLoop;
      outer.returns |= region.returns;
    }
  }
}

bool BranchFeatures::isOpenQuestion(const Block &block) const {
  return block.terminator()->op == Op::If && block.branchIndex() &&
         !cold[block.successors[0]->id] && !cold[block.successors[1]->id] &&
         block.successors[0] != block.successors[1];
}

size_t BranchFeatures::yesOf(const Block &block) {
  return static_cast<size_t>(block.terminator()->condition) % 2;
}

void BranchFeatures::describeOutcome(const Block &from, size_t successor, Writer &out) const {
  const Block &to = *from.successors[successor];
  const Instruction &branch = *from.terminator(), &last = *to.terminator();
  Instruction *tested = withoutCasts(branch.operand(0));
  if (tested->op == Op::InstanceOf)
    tested = withoutCasts(tested->operand(0));
  const Region &region = regions[to.id];
  StringRef entry = to.predecessors.size() == 1 ? "own" : "shared";
  out.note("entries", magnitudeOf(to.predecessors.size()));
  out.note(entry, "size", magnitudeOf(region.instructions));
  out.note(entry, "calls", magnitudeOf(region.calls));
  out.note(entry, "ends", nameOf(last.op));
  out.noteIf(leavesLoop(from, successor), "leaves-loop");
  out.noteIf(region.hasLoop, "has-loop");
  out.noteIf(region.returns, "returns");
  out.noteIf(llvm::is_contained(to.successors, from.successors[1 - successor]), "joins-other");
  out.noteIf(llvm::any_of(to.successors, [&](Block *next) { return bool(cold[next->id]); }),
             "may-fail");
  if (last.op == Op::Return && !last.operands.empty())
    out.note("result", sortOf(*withoutCasts(last.operand(0))));
  // The first phi at the end of an arm is most often the value of its expression.
  bool passesOn = last.op == Op::Goto && entry == "own";
  if (const Block &merge = passesOn ? *to.successors[0] : to; !merge.phis.empty()) {
    size_t edge =
        llvm::find(merge.predecessors, passesOn ? &to : &from) - merge.predecessors.begin();
    out.note("gives", sortOf(*withoutCasts(merge.phis.front()->operand(edge))));
  }

  constexpr size_t mostInstructions = 16, mostCalls = 2;
  size_t seen = 0, calls = 0;
  for (Instruction *each : to.instructions) {
    if (each->isConstant() || each->op == Op::SetLocal)
      continue;
    if (++seen > mostInstructions)
      break;
    if (llvm::any_of(each->operands, [&](Instruction *operand) {
          operand = withoutCasts(operand);
          return operand == tested ||
                 (tested->op == Op::Load && loadsField(*operand, tested->field));
        }))
      out.note("uses-tested", nameOf(each->op));
    if (entry != "own" || each->isTerminator())
      continue;
    out.note("has", nameOf(each->op));
    out.noteIf(each->op == Op::Store && loadsField(*tested, each->field), "stores-tested");
    if (each->op == Op::Store)
      out.note("stores", sortOf(*each->operands.back()));
    if (isCall(*each) && ++calls <= mostCalls) {
      out.noteWords("calls", each->method->name);
      out.noteIf(each->method == &function.method, "recurses");
      out.noteIf(llvm::any_of(each->operands, [](Instruction *x) { return x->constantObject(); }),
                 "passes-constant");
    }
  }
}

void BranchFeatures::describe(const Block &block, function_ref<void(StringRef)> add) const {
  const Instruction &branch = *block.terminator();
  size_t yes = yesOf(block);
  StringRef relation = std::array{"eq", "lt", "gt"}[static_cast<size_t>(branch.condition) / 2];
  Writer test("if", add);
  test.note(yes == 0 ? "jumps" : "falls");
  test.note(relation, keywordOf(branch.operand(0)->type));
  test.note(relation, sortOf(*branch.operand(1)));
  test.note(sortOf(*withoutCasts(branch.operand(0))), relation, sortOf(*branch.operand(1)));
  test.noteIf(isInLoop[block.id], "in-loop");
  test.noteIf(&block == function.blocks.front(), "first");
  test.noteIf(block.handler, "in-try");
  test.note("entries", magnitudeOf(block.predecessors.size()));
  if (block.predecessors.size() == 1 && block.predecessors[0]->terminator()->op == Op::If) {
    const Block &before = *block.predecessors[0];
    test.note("after", before.successors[yesOf(before)] == &block ? "yes" : "no",
              sortOf(*before.terminator()->operand(1)));
    test.noteIf(before.terminator()->operand(0) == branch.operand(0), "again");
  }

  Writer method("in", add);
  method.note("size", magnitudeOf(function.blocks.size()));
  method.note("result", keywordOf(function.method.result));
  method.noteWords("word", function.method.name);
  Writer("left", add).noteValue(branch.operand(0));
  if (!branch.operand(1)->isConstant())
    Writer("right", add).noteValue(branch.operand(1));
  Writer ifYes("yes", add), ifNo("no", add);
  describeOutcome(block, yes, ifYes);
  describeOutcome(block, 1 - yes, ifNo);
}

} // namespace jaot::opt
