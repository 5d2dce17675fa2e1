// StringConcatFactory.

#include "desugar/Bootstraps.h"
#include "desugar/Concatenation.h"

namespace jaot::desugar {

// Neither byte is ever part of another character in modified UTF-8.
constexpr char argumentMark = '\1';
constexpr char constantMark = '\2';

/// The constants of the recipe are the static arguments after the first.
static const LinkError *emitRecipe(const Site &site, StringRef recipe, Assembler &code) {
  MethodType type(site.program, site.descriptor);
  if (!site.program.requireClass("java/lang/String").isSubtypeOf(*type.result))
    return site.reject("the result cannot be a string");
  if (recipe.count(argumentMark) != type.parameters.size())
    return site.reject("the recipe does not match the arguments");

  unsigned freeSlot = 0;
  for (Class *parameter : type.parameters)
    freeSlot += slotsOf(parameter->kind);

  Concatenation concatenation;
  Class **parameter = type.parameters.begin();
  unsigned slot = 0;
  size_t constant = 1;
  for (char c : recipe) {
    if (c == argumentMark) {
      Kind kind = (*parameter++)->kind;
      concatenation.addLocal(kind, slot);
      slot += slotsOf(kind);
    } else if (c != constantMark) {
      concatenation.addText(Twine(c));
    } else if (site.tagAt(constant) == Tag::String) {
      concatenation.addText(site.textAt(constant++));
    } else {
      site.pushBoxed(code, constant++);
      code.store(Kind::Reference, freeSlot);
      concatenation.addLocal(Kind::Reference, freeSlot++);
    }
  }
  concatenation.emit(code);
  code.returnValue(Kind::Reference);
  return nullptr;
}

const LinkError *emitConcat(const Site &site, Assembler &code) {
  if (site.argumentCount() != 0)
    return site.reject("the static arguments are malformed");
  std::string recipe(Signature(site.descriptor).parameters.size(), argumentMark);
  return emitRecipe(site, recipe, code);
}

const LinkError *emitConcatByRecipe(const Site &site, Assembler &code) {
  if (site.tagAt(0) != Tag::String)
    return site.reject("the static arguments are malformed");
  if (site.textAt(0).count(constantMark) != site.argumentCount() - 1)
    return site.reject("the recipe does not match the constants");
  return emitRecipe(site, site.textAt(0), code);
}

} // namespace jaot::desugar
