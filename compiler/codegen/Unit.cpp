#include "codegen/Unit.h"

#include "llvm/Bitcode/BitcodeWriter.h"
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

size_t Unit::addImport(const void *subject, Import import) {
  auto [entry, isNew] = importIndices.try_emplace(subject, imports.size());
  if (isNew) {
    imports.push_back(import);
    importGlobals.push_back(nullptr);
  }
  return entry->second;
}

llvm::Constant *Unit::globalFor(size_t import, uint64_t size) {
  llvm::GlobalVariable *&global = importGlobals[import];
  if (!global) {
    global = module.getOrInsertGlobal(symbolOfImport(import),
                                      llvm::ArrayType::get(typeOf(Kind::Byte), size));
    global->setVisibility(llvm::GlobalValue::HiddenVisibility);
    global->setAlignment(llvm::Align(imports[import].region ? 8 : 1));
  }
  return global;
}

llvm::Constant *Unit::addressOf(const Object &object) {
  Place place = plan.layout.placeOf(object);
  return globalFor(addImport(&object, {place.region, place.offset}), object.size);
}

size_t Unit::importRecord(const Class &type) {
  Place place = plan.layout.placeOfRecord(type);
  return addImport(&type, {place.region, place.offset});
}

llvm::Constant *Unit::recordOf(const Class &type) {
  return globalFor(importRecord(type), sizeof(abi::ClassRecord));
}

llvm::Constant *Unit::counters() {
  return globalFor(addImport(&plan.profileText, {Region::Counters, 0}),
                   plan.layout.regionSizes[static_cast<size_t>(Region::Counters)]);
}

llvm::Constant *Unit::offsetOfSlot(const Method &method) {
  size_t import = addImport(&method, {std::nullopt, plan.layout.slotOf(method) * sizeof(void *)});
  return llvm::ConstantExpr::getPtrToInt(globalFor(import, 0), typeOf(Kind::Long));
}

llvm::Constant *Unit::offsetInRow(const Class &interface) {
  // The class itself is the subject of its record.
  size_t import =
      addImport(&interface.allInterfaces,
                {std::nullopt, plan.layout.interfaceId(interface) * sizeof(abi::InterfaceEntry)});
  return llvm::ConstantExpr::getPtrToInt(globalFor(import, 0), typeOf(Kind::Long));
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

void Unit::addSite(CallSite call) {
  sites.push_back(call);
  for (const ir::Site *site = call.site; site; site = site->caller)
    importRecord(*site->method->owner);
}

void Unit::allowLocations(llvm::Function &function, Method &method) {
  addSite({entrySite(method)});
  llvm::DISubprogram *subprogram =
      debugInfo.createFunction(compileUnit, "", "", compileUnit->getFile(), sites.size() - 1,
                               debugInfo.createSubroutineType(debugInfo.getOrCreateTypeArray({})),
                               0, llvm::DINode::FlagZero, llvm::DISubprogram::SPFlagDefinition);
  debugInfo.finalizeSubprogram(subprogram);
  function.setSubprogram(subprogram);
}

llvm::DebugLoc Unit::locationOf(CallSite site, llvm::Function &function) {
  if (sites.back() != site)
    addSite(site);
  return llvm::DILocation::get(context, sites.size() - 1, 0, function.getSubprogram());
}

std::optional<NullMessage> Unit::nullMessageOf(CallSite call) {
  if (!call.isNullCheck || !call.site)
    return std::nullopt;
  const Method &method = *call.site->method;
  if (method.isHidden || !method.runsItsOwnCode())
    return std::nullopt;
  return nullMessages.try_emplace(&method, method).first->second.at(call.site->bytecodeIndex);
}

void Unit::printInputs(llvm::raw_ostream &out) {
  auto printText = [&](StringRef text) { out << text.size() << ':' << text; };
  out << plan.processor.name << ' ' << plan.processor.features << ' ' << plan.readsDescriptors;
  for (CallSite call : sites) {
    for (const ir::Site *site = call.site; site; site = site->caller) {
      const Method &method = *site->method;
      out << ' ' << importIndices.at(method.owner) << ' ' << site->bytecodeIndex << ' '
          << method.lineAt(site->bytecodeIndex) << ' ' << methodFlags(method) << ' ';
      printText(method.name);
      printText(method.descriptor);
    }
    if (std::optional<NullMessage> message = nullMessageOf(call)) {
      printText(message->action);
      printText(message->cause);
    }
    out << '\n';
  }
  llvm::WriteBitcodeToFile(module, out);
}

} // namespace jaot::codegen
