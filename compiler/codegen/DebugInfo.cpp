#include "codegen/DebugInfo.h"

#include "llvm/IR/Instructions.h"

namespace jaot::codegen {

/// A hidden method gets no line, which makes debuggers step over it.
static unsigned lineOf(const Method &method, unsigned bytecodeIndex) {
  return method.isHidden ? 0 : method.lineAt(bytecodeIndex);
}

llvm::DISubprogram *DebugInfo::describe(const Method &method) {
  llvm::DIBuilder &builder = types.builder;
  llvm::DIFile *file = types.sourceOf(*method.owner);
  llvm::Metadata *result = types.typeOf(Signature(method.descriptor).result);
  // Without a linkage name, gdb would add the parameters' types as C++ spells them.
  std::string name = toUtf8(binaryName(method.owner->name) + "." + method.name.str());
  return builder.createFunction(file, name, name, file, lineOf(method, 0),
                                builder.createSubroutineType(builder.getOrCreateTypeArray(result)),
                                0, llvm::DINode::FlagZero, llvm::DISubprogram::SPFlagDefinition);
}

void DebugInfo::beginFunction(llvm::Function &function, const Method &method) {
  function.setSubprogram(subprogram = describe(method));
  if (plan.target.debugLevel == DebugLevel::Variables && !method.isHidden)
    listVariables(method);
}

void DebugInfo::listVariables(const Method &method) {
  if (method.runsItsOwnCode())
    variables = method.body.code->localVariables(method.body.pool->constants);
  std::string receiver = method.owner->descriptor();
  Signature signature(method.descriptor);
  if (!method.isStatic())
    signature.parameters.insert(signature.parameters.begin(), receiver);
  unsigned slot = 0;
  for (auto [position, descriptor] : llvm::enumerate(signature.parameters)) {
    bool isReceiver = position == 0 && !method.isStatic();
    auto named = llvm::find_if(
        variables, [&](const LocalVariable &each) { return each.slot == slot && each.start == 0; });
    std::string name = named != variables.end() ? toUtf8(named->name)
                       : isReceiver ? "this"
                                    : "arg" + llvm::utostr(position - !method.isStatic());
    declarations.emplace_back(
        slot, types.builder.createParameterVariable(
                  subprogram, name, position + 1, subprogram->getFile(), subprogram->getLine(),
                  types.typeOf(descriptor), false,
                  isReceiver ? llvm::DINode::FlagObjectPointer : llvm::DINode::FlagZero));
    slot += slotsOf(kindOf(descriptor));
  }
  llvm::erase_if(variables, [&](const LocalVariable &each) {
    return each.start == 0 || method.owner->origin != Origin::Application ||
           !isFieldDescriptor(each.descriptor);
  });
  llvm::sort(variables, [](const LocalVariable &a, const LocalVariable &b) {
    return std::pair(a.start, a.slot) < std::pair(b.start, b.slot);
  });
}

llvm::DILocalScope *DebugInfo::scopeAt(unsigned bytecodeIndex) {
  llvm::DILocalScope *scope = subprogram;
  for (const LocalVariable &variable : variables) {
    if (bytecodeIndex < variable.start || bytecodeIndex >= variable.end)
      continue;
    llvm::DILocalScope *&inner = scopes[{scope, &variable}];
    if (!inner) {
      inner = types.builder.createLexicalBlock(scope, subprogram->getFile(), 0, 0);
      declarations.emplace_back(
          variable.slot,
          types.builder.createAutoVariable(inner, toUtf8(variable.name), subprogram->getFile(), 0,
                                           types.typeOf(variable.descriptor)));
    }
    scope = inner;
  }
  return scope;
}

llvm::DILocation *DebugInfo::locationOf(const ir::Site *site) {
  llvm::LLVMContext &context = subprogram->getContext();
  if (!site)
    return llvm::DILocation::get(context, 0, 0, subprogram);
  if (llvm::DILocation *known = locations.lookup(site))
    return known;
  unsigned line = lineOf(*site->method, site->bytecodeIndex);
  if (!site->caller)
    return locations[site] = llvm::DILocation::get(context, line, 0, scopeAt(site->bytecodeIndex));

  // The place is distinct, or LLVM would take two calls that were inlined on one line for one.
  llvm::DILocation *caller = locationOf(site->caller);
  llvm::DILocation *&place = inliningPlaces[site->caller];
  if (!place)
    place = llvm::DILocation::getDistinct(context, caller->getLine(), 0, caller->getScope(),
                                          caller->getInlinedAt());
  llvm::DISubprogram *&callee = inlined[site->method];
  if (!callee)
    callee = describe(*site->method);
  return locations[site] = llvm::DILocation::get(context, line, 0, callee, place);
}

void DebugInfo::endFunction(const std::map<unsigned, llvm::AllocaInst *> &slots) {
  for (auto [slot, variable] : declarations)
    if (auto memory = slots.find(slot); memory != slots.end())
      types.builder.insertDeclare(
          memory->second, variable, types.builder.createExpression(),
          llvm::DILocation::get(subprogram->getContext(), 0, 0, variable->getScope()),
          std::next(memory->second->getIterator()));
  variables.clear();
  scopes.clear();
  declarations.clear();
  locations.clear();
  inliningPlaces.clear();
}

} // namespace jaot::codegen
