#include "codegen/Unit.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/MDBuilder.h"

namespace jaot::codegen {

Unit::Unit(const Plan &plan)
    : plan(plan), module("java", context), debugInfo(module),
      compileUnit(debugInfo.createCompileUnit(llvm::dwarf::DW_LANG_Java,
                                              debugInfo.createFile("java", ""), "jaot", false, "",
                                              0, "", llvm::DICompileUnit::NoDebug)) {
  context.setDiscardValueNames(true);
  module.addModuleFlag(llvm::Module::Warning, "Debug Info Version", llvm::DEBUG_METADATA_VERSION);
}

llvm::Type *Unit::typeOf(Kind kind) {
  switch (kind) {
  case Kind::Void:
    return llvm::Type::getVoidTy(context);
  case Kind::Float:
    return llvm::Type::getFloatTy(context);
  case Kind::Double:
    return llvm::Type::getDoubleTy(context);
  case Kind::Reference:
    return llvm::PointerType::getUnqual(context);
  default:
    return llvm::Type::getIntNTy(context, 8 * sizeOf(kind));
  }
}

llvm::FunctionType *Unit::signature(Kind result, ArrayRef<Kind> parameters) {
  SmallVector<llvm::Type *, 8> types = {typeOf(Kind::Reference)};
  for (Kind kind : parameters)
    types.push_back(typeOf(ir::stackType(kind)));
  return llvm::FunctionType::get(typeOf(ir::stackType(result)), types, false);
}

llvm::Function &Unit::functionFor(const Method &method) {
  llvm::Function *&function = functions[&method];
  if (!function) {
    function = llvm::Function::Create(signature(method.result, method.parameters),
                                      llvm::Function::ExternalLinkage, symbolOf(method), module);
    function->setVisibility(llvm::Function::HiddenVisibility);
  }
  return *function;
}

llvm::FunctionCallee Unit::cFunction(StringRef name, llvm::FunctionType *type) {
  llvm::FunctionCallee callee = module.getOrInsertFunction(name, type);
  cast<llvm::Function>(callee.getCallee())->setDSOLocal(true);
  return callee;
}

llvm::Constant *Unit::addressOf(Place place) {
  llvm::Type *byte = typeOf(Kind::Byte);
  llvm::GlobalVariable *region = module.getOrInsertGlobal(
      regionSymbols[static_cast<size_t>(place.region)],
      llvm::ArrayType::get(byte, plan.layout.regionSizes[static_cast<size_t>(place.region)]));
  region->setVisibility(llvm::GlobalValue::HiddenVisibility);
  return llvm::ConstantExpr::getGetElementPtr(
      byte, region, llvm::ConstantInt::get(typeOf(Kind::Long), place.offset));
}

llvm::MDNode *Unit::aliasTag(StringRef name) {
  llvm::MDNode *&tag = aliasTags[name];
  if (!tag) {
    llvm::MDBuilder builder(context);
    llvm::MDNode *type = builder.createTBAAScalarTypeNode(name, builder.createTBAARoot("java"));
    tag = builder.createTBAAStructTagNode(type, type, 0);
  }
  return tag;
}

void Unit::allowLocations(llvm::Function &function, Method &method) {
  sites.push_back({entrySite(method)});
  llvm::DISubprogram *subprogram =
      debugInfo.createFunction(compileUnit, "", "", compileUnit->getFile(), sites.size() - 1,
                               debugInfo.createSubroutineType(debugInfo.getOrCreateTypeArray({})),
                               0, llvm::DINode::FlagZero, llvm::DISubprogram::SPFlagDefinition);
  debugInfo.finalizeSubprogram(subprogram);
  function.setSubprogram(subprogram);
}

llvm::DebugLoc Unit::locationOf(CallSite site, llvm::Function &function) {
  if (sites.back() != site)
    sites.push_back(site);
  return llvm::DILocation::get(context, sites.size() - 1, 0, function.getSubprogram());
}

} // namespace jaot::codegen
