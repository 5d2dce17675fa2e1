// Lines, inlined frames and variables in DWARF, for one module under -g.

#ifndef JAOT_CODEGEN_DEBUGINFO_H
#define JAOT_CODEGEN_DEBUGINFO_H

#include "codegen/DebugTypes.h"
#include <map>

namespace jaot::codegen {

class DebugInfo {
public:
  DebugInfo(llvm::Module &module, const Plan &plan) : plan(plan), types(module, plan) {}

  void beginFunction(llvm::Function &function, const Method &method);
  /// Within that function. A null site has no line.
  llvm::DILocation *locationOf(const ir::Site *site);
  /// `slots` has the memory of each local variable that has any.
  void endFunction(const std::map<unsigned, llvm::AllocaInst *> &slots);
  void finish() { types.builder.finalize(); }

private:
  llvm::DISubprogram *describe(const Method &method);
  void listVariables(const Method &method);
  llvm::DILocalScope *scopeAt(unsigned bytecodeIndex);

  const Plan &plan;
  DebugTypes types;
  llvm::DenseMap<const Method *, llvm::DISubprogram *> inlined;

  // Of the current function.

  llvm::DISubprogram *subprogram = nullptr;
  /// Without the parameters, and by their start.
  std::vector<LocalVariable> variables;
  /// A variable opens a scope within that of the variables before it. Ranges need not nest, so it
  /// may have several.
  llvm::DenseMap<std::pair<llvm::DILocalScope *, const LocalVariable *>, llvm::DILocalScope *>
      scopes;
  std::vector<std::pair<unsigned, llvm::DILocalVariable *>> declarations;
  llvm::DenseMap<const ir::Site *, llvm::DILocation *> locations;
  llvm::DenseMap<const ir::Site *, llvm::DILocation *> inliningPlaces;
};

} // namespace jaot::codegen

#endif
