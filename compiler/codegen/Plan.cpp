#include "codegen/Plan.h"

#include "abi/Site.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot::codegen {

static SmallVector<Method *, ir::helperCount> helpersOf(ir::Library &library) {
  SmallVector<Method *, ir::helperCount> helpers;
  for (unsigned i = 0; i < ir::helperCount; ++i)
    helpers.push_back(&library.helper(static_cast<ir::Helper>(i)));
  return helpers;
}

static bool callsC(const image::LiveCode &code, const Reachability &reachability,
                   StringRef symbol) {
  for (Method *method : code.methods)
    for (ir::Block *block : reachability.function(*method).blocks)
      for (ir::Instruction *instruction : block->instructions)
        if (instruction->op == ir::Op::CallC && instruction->method->cFunction == symbol)
          return true;
  return false;
}

Plan::Plan(const Target &target, ArrayRef<Method *> roots, Heap &heap,
           const Reachability &reachability, ir::Library &library, opt::Level level,
           Processor processor)
    : Contents(target, roots, heap, reachability, library), level(level),
      efforts(chooseEfforts(code.methods, reachability, level)), processor(std::move(processor)),
      helpers(helpersOf(library)), initializedFlag(library.initializedFlag()),
      readsDescriptors(callsC(code, reachability, "jaot_frame_descriptor")),
      marksMonitors(callsC(code, reachability, "jaot_sample_monitors")) {
  processorFeatures = this->processor.featureBits;
}

std::optional<uint16_t> Plan::linkableIndexOf(const Method &method) const {
  if (!target.isOpenWorld || !method.owner->hasPlainFile() || !method.runsItsOwnCode())
    return std::nullopt;
  return method.info - method.owner->file->methods.data();
}

uint8_t Plan::flagsOf(const Method &method) const {
  return (method.isHidden ? abi::IsHidden : 0U) | (method.is(AccNative) ? abi::IsNative : 0U) |
         (method.isInterpreterLoop ? abi::IsInterpreterLoop : 0U) |
         (linkableIndexOf(method) ? abi::IsLinkable : 0U);
}

std::string symbolOf(const Method &method) {
  if (!method.cEntry.empty())
    return method.cEntry.str();
  // Descriptors would take half of the symbol table, so only an overloaded method has one.
  bool isOverloaded = llvm::any_of(method.owner->methods, [&](const Method *other) {
    return other != &method && other->name == method.name;
  });
  std::string name =
      isOverloaded ? method.fullName() : (method.owner->name + "." + method.name).str();
  bool looksLikeIntrinsic = StringRef(name).starts_with("llvm.");
  std::string symbol;
  for (char c : name) {
    if (c == '@' || c == '%' || c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ' ||
        (looksLikeIntrinsic && symbol.empty()))
      symbol += "%" + llvm::toHex(StringRef(&c, 1));
    else
      symbol += c;
  }
  return symbol;
}

std::string symbolOf(const Method &method, bool selects) {
  // No class has a semicolon in its name, and the prefix keeps the symbol out of the file.
  return (selects ? ".Lselect;" : "") + symbolOf(method);
}

} // namespace jaot::codegen
