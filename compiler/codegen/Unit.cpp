#include "codegen/Unit.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/MDBuilder.h"

namespace jaot::codegen {

Unit::Unit(const Plan &plan) : plan(plan), module("java", context), siteCarrier(module) {
  context.setDiscardValueNames(true);
  module.addModuleFlag(llvm::Module::Warning, "Debug Info Version", llvm::DEBUG_METADATA_VERSION);
  if (plan.target.isPositionIndependent)
    module.setPICLevel(llvm::PICLevel::BigPIC);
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
  SmallVector<llvm::Type *, 8> types = {rawPointerType()};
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
  cast<llvm::Function>(callee.getCallee())->setDSOLocal(!plan.target.isPositionIndependent);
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
  assert(place.region != Region::Mortal && "code names an object that can die");
  return globalFor(addImport(&object, {place.region, place.offset}), object.size);
}

size_t Unit::importRecord(const Class &type) {
  Place place = plan.layout.placeOfRecord(type);
  return addImport(&type, {place.region, place.offset});
}

llvm::Constant *Unit::recordOf(const Class &type) {
  // All records are offsets from one symbol here, so LLVM can compare two of them by their offsets.
  if (plan.target.isPositionIndependent)
    return llvm::ConstantExpr::getGetElementPtr(
        typeOf(Kind::Byte), metadata(),
        llvm::ConstantInt::get(typeOf(Kind::Long), plan.layout.placeOfRecord(type).offset));
  return globalFor(importRecord(type), sizeof(abi::ClassRecord));
}

llvm::Constant *Unit::metadata() {
  return globalFor(addImport(&plan.layout, {Region::Metadata, 0}),
                   plan.layout.regionSizes[static_cast<size_t>(Region::Metadata)]);
}

llvm::Constant *Unit::counters() {
  return globalFor(addImport(&plan.profileText, {Region::Counters, 0}),
                   plan.layout.regionSizes[static_cast<size_t>(Region::Counters)]);
}

/// Only x86-64 at a fixed address has a relocation for the displacement of an access.
llvm::Constant *Unit::wholeProgramNumber(const void *subject, uint64_t value) {
  if (plan.target.isPositionIndependent || plan.target.isAArch64())
    return llvm::ConstantInt::get(typeOf(Kind::Long), value);
  return llvm::ConstantExpr::getPtrToInt(globalFor(addImport(subject, {std::nullopt, value}), 0),
                                         typeOf(Kind::Long));
}

llvm::Constant *Unit::offsetOfSlot(const Method &method) {
  return wholeProgramNumber(&method, plan.layout.slotOf(method) * sizeof(void *));
}

llvm::Constant *Unit::offsetInRow(const Class &interface) {
  // Any address that is unique to the interface serves as the key. That of the class itself already
  // stands for its record.
  return wholeProgramNumber(&interface.allInterfaces,
                            plan.layout.interfaceId(interface) * sizeof(abi::InterfaceEntry));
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
  entries[&function] = sites.size();
  addSite({entrySite(method)});
  if (plan.target.debugLevel != DebugLevel::None) {
    if (!debugInfo)
      debugInfo = std::make_unique<DebugInfo>(module, plan);
    debugInfo->beginFunction(function, method);
    return;
  }
  if (!compileUnit)
    compileUnit =
        siteCarrier.createCompileUnit(llvm::dwarf::DW_LANG_Java, siteCarrier.createFile("java", ""),
                                      "jaot", false, "", 0, "", llvm::DICompileUnit::NoDebug);
  llvm::DISubprogram *subprogram = siteCarrier.createFunction(
      compileUnit, "", "", compileUnit->getFile(), sites.size() - 1,
      siteCarrier.createSubroutineType(siteCarrier.getOrCreateTypeArray({})), 0,
      llvm::DINode::FlagZero, llvm::DISubprogram::SPFlagDefinition);
  siteCarrier.finalizeSubprogram(subprogram);
  function.setSubprogram(subprogram);
}

llvm::DebugLoc Unit::locationOf(CallSite site, llvm::Function &function) {
  if (debugInfo || sites.back() != site)
    addSite(site);
  if (!debugInfo)
    return llvm::DILocation::get(context, sites.size() - 1, 0, function.getSubprogram());
  llvm::DILocation *shared = debugInfo->locationOf(site.site);
  llvm::DILocation *own = llvm::DILocation::getDistinct(context, shared->getLine(), 0,
                                                        shared->getScope(), shared->getInlinedAt());
  sitesByLocation[own] = sites.size() - 1;
  return own;
}

CallSite Unit::siteAt(const llvm::DebugLoc &location) const {
  if (debugInfo)
    return sites[sitesByLocation.lookup(location.get())];
  return sites[location ? location.getLine() : 0];
}

std::optional<NullMessage> Unit::nullMessageOf(CallSite call) {
  if (!call.hasNullMessage() || plan.linkableIndexOf(*call.site->method))
    return std::nullopt;
  const Method &method = *call.site->method;
  return nullMessages.try_emplace(&method, method).first->second.at(call.site->bytecodeIndex);
}

void Unit::printInputs(llvm::raw_ostream &out) {
  auto printText = [&](StringRef text) { out << text.size() << ':' << text; };
  out << plan.processor.name << ' ' << plan.processor.features << ' ' << plan.readsDescriptors
      << plan.catchesFaults() << plan.target.omitsBarriers;
  for (CallSite call : sites) {
    for (const ir::Site *site = call.site; site; site = site->caller) {
      const Method &method = *site->method;
      out << ' ' << importIndices.at(method.owner) << ' ' << site->bytecodeIndex << ' '
          << method.lineAt(site->bytecodeIndex) << ' ' << method.lineAt(0) << ' '
          << unsigned{plan.flagsOf(method)} << ' ' << plan.linkableIndexOf(method).value_or(0)
          << ' ';
      printText(method.name);
      printText(method.descriptor);
    }
    if (std::optional<NullMessage> message = nullMessageOf(call)) {
      printText(message->action);
      printText(message->cause);
    }
    out << call.hasNullMessage() << '\n';
  }
  llvm::WriteBitcodeToFile(module, out);
}

} // namespace jaot::codegen
