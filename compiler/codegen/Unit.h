// One LLVM module, and how the program's names and types appear in it.

#ifndef JAOT_CODEGEN_UNIT_H
#define JAOT_CODEGEN_UNIT_H

#include "codegen/DebugInfo.h"
#include "codegen/Imports.h"
#include "model/NullMessages.h"
#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/Module.h"
#include <deque>
#include <map>

namespace jaot::codegen {

/// Where a call is made from.
struct CallSite {
  bool hasNullMessage() const {
    return isNullCheck && site && !site->method->isHidden && site->method->runsItsOwnCode();
  }
  bool operator==(const CallSite &) const = default;

  const ir::Site *site = nullptr;
  bool isNullCheck = false;
};

class Unit {
public:
  explicit Unit(const Plan &plan);

  /// As in memory, so Boolean is i8.
  /// Kind::Reference is a Java object or null, and nothing else.
  llvm::Type *typeOf(Kind kind);
  /// Of what is no Java object: code, a class record, a thread block, a free cell. No value of
  /// jaot's IR has this type, since Java code holds addresses as longs.
  llvm::Type *rawPointerType() { return llvm::PointerType::getUnqual(context); }
  /// Values narrower than int travel as i32. Java code takes the thread block first.
  llvm::FunctionType *signature(Kind result, ArrayRef<Kind> parameters);
  llvm::Function &functionFor(const Method &method);
  /// For a function of the runtime or of libc.
  llvm::FunctionCallee cFunction(StringRef name, llvm::FunctionType *type);

  llvm::Constant *addressOf(const Object &object);
  llvm::Constant *recordOf(const Class &type);
  llvm::Constant *mirrorOf(const Class &type) { return addressOf(*plan.heap.findMirror(type)); }
  /// The start of the class records, from which an abi::ImageAddress counts in position-independent
  /// code.
  llvm::Constant *metadata();
  llvm::Constant *counters();
  /// In bytes, within a virtual table or the methods of an interface.
  llvm::Constant *offsetOfSlot(const Method &method);
  /// In bytes, within a row of interfaces.
  llvm::Constant *offsetInRow(const Class &interface);
  /// The symbol for the record of a class that a site lies in.
  std::string symbolOfRecord(const Class &type) const {
    return symbolOfImport(importIndices.at(&type));
  }

  /// Accesses with different names never touch the same memory.
  llvm::MDNode *aliasTag(StringRef name);

  /// A call carries its site through LLVM in its debug location. Without -g that is the line, and
  /// no debug information is emitted. With -g each location is distinct.
  void allowLocations(llvm::Function &function, Method &method);
  llvm::DebugLoc locationOf(CallSite site, llvm::Function &function);
  const ir::Site *entrySite(Method &method) {
    return &entrySites.emplace_back(ir::Site{&method, 0, nullptr});
  }
  CallSite siteAt(const llvm::DebugLoc &location) const;
  CallSite entryOf(const llvm::Function &function) const { return sites[entries.at(&function)]; }
  /// Absent unless the call throws a NullPointerException that has a message.
  std::optional<NullMessage> nullMessageOf(CallSite call);

  /// Prints all that decides the bytes of the object file, before its imports are resolved.
  void printInputs(llvm::raw_ostream &out);

  const Plan &plan;
  llvm::LLVMContext context;
  llvm::Module module;
  std::vector<Import> imports;
  /// Null without -g.
  std::unique_ptr<DebugInfo> debugInfo;

private:
  size_t addImport(const void *subject, Import import);
  llvm::Constant *globalFor(size_t import, uint64_t size);
  size_t importRecord(const Class &type);
  void addSite(CallSite call);

  llvm::Constant *wholeProgramNumber(const void *subject, uint64_t value);

  llvm::DIBuilder siteCarrier;
  llvm::DICompileUnit *compileUnit = nullptr;
  /// These give indices in `sites`.
  llvm::DenseMap<const llvm::Function *, size_t> entries;
  llvm::DenseMap<const llvm::DILocation *, size_t> sitesByLocation;
  std::vector<CallSite> sites = {CallSite()};
  std::deque<ir::Site> entrySites;
  llvm::DenseMap<const Method *, llvm::Function *> functions;
  llvm::StringMap<llvm::MDNode *> aliasTags;
  llvm::DenseMap<const void *, size_t> importIndices;
  std::vector<llvm::GlobalVariable *> importGlobals;
  std::map<const Method *, NullMessages> nullMessages;
};

} // namespace jaot::codegen

#endif
