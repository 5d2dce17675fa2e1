#include "ir/Printer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

namespace jaot::ir {

std::string describe(const Object *object, const Heap &heap) {
  if (!object)
    return "null";
  if (object->mirrored)
    return "class " + object->mirrored->name.str();
  if (object->staticsOf)
    return "statics " + object->staticsOf->name.str();
  if (!heap.isString(object))
    return "object " + object->type->name.str();
  std::string text;
  llvm::raw_string_ostream(text) << '"';
  llvm::raw_string_ostream(text).write_escaped(heap.textOf(*object)) << '"';
  return text;
}

namespace {

constexpr StringRef opNames[] = {
#define OP(name, text, properties) text,
#include "ir/Ops.def"
};
constexpr StringRef arithmeticNames[] = {"add", "sub",  "mul", "div", "rem", "shl",
                                         "shr", "ushr", "and", "or",  "xor"};
constexpr StringRef conditionNames[] = {"eq", "ne", "lt", "ge", "gt", "le"};
constexpr StringRef orderingNames[] = {"plain", "opaque", "acquire", "release", "volatile"};
constexpr StringRef mathNames[] = {
    "sqrt", "fma",      "floor",        "ceil",          "rint",         "abs",     "min",
    "max",  "bitcount", "leadingzeros", "trailingzeros", "reversebytes", "mulhigh", "umulhigh"};

template <typename Enum> StringRef nameIn(ArrayRef<StringRef> names, Enum value) {
  return names[static_cast<size_t>(value)];
}

class Printer {
public:
  Printer(const Function &function, const Heap &heap, llvm::raw_ostream &out)
      : function(function), heap(heap), out(out), valueNumbers(function.instructionCount()),
        blockNumbers(function.blockCount()) {}

  void run() {
    unsigned nextValue = 0;
    for (auto [position, block] : llvm::enumerate(function.blocks)) {
      blockNumbers[block->id] = position;
      for (Instruction *each : llvm::concat<Instruction *>(block->phis, block->instructions))
        if (each->type != Kind::Void && !each->isConstant())
          valueNumbers[each->id] = nextValue++;
    }
    out << "function " << function.method.fullName() << '\n';
    for (Block *block : function.blocks) {
      out << label(*block) << ':';
      if (block->handler)
        out << " handler " << label(*block->handler);
      out << '\n';
      for (Instruction *each : llvm::concat<Instruction *>(block->phis, block->instructions))
        if (!each->isConstant())
          printInstruction(*block, *each);
    }
    out << "end\n\n";
  }

private:
  std::string label(const Block &block) const { return "b" + llvm::utostr(blockNumbers[block.id]); }

  void printValue(const Instruction &value) {
    if (!value.isConstant())
      out << '%' << valueNumbers[value.id];
    else if (value.type == Kind::Reference)
      out << describe(value.constantObject(), heap);
    else if (value.type == Kind::Float)
      out << llvm::format("%#.9gf", value.value.asFloat());
    else if (value.type == Kind::Double)
      out << llvm::format("%#.17g", value.value.asDouble());
    else
      out << value.value.asLong();
  }

  void printDetails(const Instruction &instruction) {
    if (instruction.op == Op::Arithmetic)
      out << nameIn(arithmeticNames, instruction.arithmetic);
    else if (instruction.op == Op::Math)
      out << nameIn(mathNames, instruction.math);
    else
      out << nameIn(opNames, instruction.op);
    if (instruction.op == Op::If || instruction.op == Op::Test)
      out << ' ' << nameIn(conditionNames, instruction.condition);
    if (instruction.op == Op::Parameter || instruction.op == Op::SetLocal)
      out << ' ' << instruction.value.asInt();
    if (instruction.ordering != Ordering::Plain)
      out << ' ' << nameIn(orderingNames, instruction.ordering);
    if (instruction.field)
      out << ' ' << instruction.field->fullName();
    else if (instruction.method)
      out << ' ' << instruction.method->fullName();
    else if (instruction.classType)
      out << ' ' << instruction.classType->name;
    else if (instruction.kind != Kind::Void)
      out << ' ' << keywordOf(instruction.kind);
    if (instruction.selected)
      out << " -> " << instruction.selected->fullName();
  }

  void printInstruction(const Block &block, const Instruction &instruction) {
    out << "  ";
    if (instruction.type != Kind::Void)
      out << '%' << valueNumbers[instruction.id] << ": " << keywordOf(instruction.type) << " = ";
    printDetails(instruction);
    for (size_t i = 0; i < instruction.operands.size(); ++i) {
      out << (i == 0 ? " " : ", ");
      printValue(*instruction.operand(i));
      if (instruction.op == Op::Phi)
        out << " from " << label(*block.predecessors[i]);
    }
    if (instruction.isTerminator())
      for (auto [i, successor] : llvm::enumerate(block.successors)) {
        out << (i == 0 ? " -> " : ", ");
        if (i != 0 && instruction.op == Op::Switch)
          out << block.keys[i - 1] << ": ";
        out << label(*successor);
      }
    if (instruction.op == Op::If && instruction.probability >= 0)
      out << (instruction.isGuessed ? "  ? " : "  ~ ")
          << llvm::format("%.3f", instruction.probability);
    for (const Site *site = instruction.site; site && !instruction.isBranch(); site = site->caller)
      out << (site == instruction.site ? "  @ " : " < ") << site->method->name << ':'
          << site->method->lineAt(site->bytecodeIndex);
    out << '\n';
  }

  const Function &function;
  const Heap &heap;
  llvm::raw_ostream &out;
  std::vector<unsigned> valueNumbers;
  std::vector<unsigned> blockNumbers;
};

} // namespace

void print(const Function &function, const Heap &heap, llvm::raw_ostream &out) {
  Printer(function, heap, out).run();
}

} // namespace jaot::ir
