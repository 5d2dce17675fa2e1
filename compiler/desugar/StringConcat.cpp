// StringConcatFactory.

#include "desugar/Bootstraps.h"
#include "desugar/Concatenation.h"

namespace jaot::desugar {

// Neither byte is ever part of another character in modified UTF-8.
constexpr char argumentMark = '\1';
constexpr char constantMark = '\2';

/// The first static argument is the recipe, and the others are its constants.
bool emitConcat(const Site &site, Assembler &code) {
  MethodType type(site.program, site.descriptor);
  StringRef recipe = site.tagAt(0) == Tag::String ? site.textAt(0) : "";
  if (recipe.empty() || !site.program.requireClass("java/lang/String").isSubtypeOf(*type.result) ||
      recipe.count(argumentMark) != type.parameters.size() ||
      recipe.count(constantMark) != site.argumentCount() - 1)
    return false;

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
      return false;
    }
  }
  concatenation.emit(code);
  code.returnValue(Kind::Reference);
  return true;
}

} // namespace jaot::desugar
