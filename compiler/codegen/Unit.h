// One LLVM module, and how the program's names and types appear in it.

#ifndef JAOT_CODEGEN_UNIT_H
#define JAOT_CODEGEN_UNIT_H

#include "codegen/Plan.h"
#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/Module.h"

namespace jaot::codegen {

/// Where a call is made from.
struct CallSite {
  bool operator==(const CallSite &) const = default;

  const ir::Site *site = nullptr;
  bool isNullCheck = false;
};

class Unit {
public:
  explicit Unit(const Plan &plan);

  /// As in memory, so Boolean is i8.
  llvm::Type *typeOf(Kind kind);
  /// Values narrower than int travel as i32. Java code takes the thread block first.
  llvm::FunctionType *signature(Kind result, ArrayRef<Kind> parameters);
  llvm::Function &functionFor(const Method &method);
  /// For a function of the runtime or of libc.
  llvm::FunctionCallee cFunction(StringRef name, llvm::FunctionType *type);

  llvm::Constant *addressOf(Place place);
  llvm::Constant *addressOf(const Object &object) { return addressOf(plan.layout.placeOf(object)); }
  llvm::Constant *recordOf(const Class &type) { return addressOf(plan.layout.placeOfRecord(type)); }
  llvm::Constant *mirrorOf(const Class &type) { return addressOf(*plan.heap.findMirror(type)); }

  /// Accesses with different names never touch the same memory.
  llvm::MDNode *aliasTag(StringRef name);

  /// A call carries its site through LLVM as the line of its debug location, with no debug
  /// information emitted. The line of the function itself is its entry.
  void allowLocations(llvm::Function &function, Method &method);
  llvm::DebugLoc locationOf(CallSite site, llvm::Function &function);
  const ir::Site *entrySite(Method &method) {
    return &entrySites.emplace_back(ir::Site{&method, 0, nullptr});
  }
  /// Line 0 has no site.
  CallSite siteAt(unsigned line) const { return sites[line]; }

  const Plan &plan;
  llvm::LLVMContext context;
  llvm::Module module;

private:
  llvm::DIBuilder debugInfo;
  llvm::DICompileUnit *compileUnit;
  std::vector<CallSite> sites = {CallSite()};
  std::deque<ir::Site> entrySites;
  llvm::DenseMap<const Method *, llvm::Function *> functions;
  llvm::StringMap<llvm::MDNode *> aliasTags;
};

} // namespace jaot::codegen

#endif
