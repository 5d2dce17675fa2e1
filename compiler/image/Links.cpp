#include "image/Links.h"

#include "abi/Links.h"

namespace jaot::image {

static bool isFloating(Kind kind) { return kind == Kind::Float || kind == Kind::Double; }

static StringRef entryFor(const Method &method) {
  if (isFloating(method.result))
    return abi::floatingEntry;
  bool isNarrow =
      method.parameters.size() <= abi::narrowWords && llvm::none_of(method.parameters, isFloating);
  return isNarrow ? abi::narrowEntry : abi::wideEntry;
}

Links::Links(const LiveCode &code, const Layout &layout, const Reachability &reachability) {
  if (!reachability.openness.isOpen)
    return;
  for (Class *type : layout.classes) {
    if (type->isArray() || type->isPrimitive())
      continue;
    OfClass &linked = classes.emplace_back(OfClass{type, methods.size()});
    if (!type->file)
      llvm::copy_if(type->fields, std::back_inserter(linked.addedFields),
                    [](Field *field) { return !field->isStatic(); });
    size_t declaredCount = type->hasPlainFile() ? type->file->methods.size() : 0;
    for (auto [position, method] : llvm::enumerate(type->methods)) {
      bool hasThunk = code.interpreted.contains(method), hasSlot = layout.hasSlot(*method);
      if (!hasThunk && !hasSlot && !reachability.isReachable(*method))
        continue;
      size_t index = position;
      if (position >= declaredCount) {
        // No bytecode names such a method, but a call may select it, or reflection find it.
        if (method->isStatic() ||
            (type->file && (method->isConstructor() || method->is(AccPrivate))))
          continue;
        index = declaredCount + linked.addedMethods.size();
        linked.addedMethods.push_back(method);
      }
      auto number = static_cast<uint32_t>(2 * methods.size());
      if (hasThunk)
        thunks.push_back({method, false, number, entryFor(*method)});
      if (hasSlot)
        thunks.push_back({method, true, number + 1, entryFor(*method)});
      methods.push_back({method, static_cast<uint16_t>(index)});
      ++linked.methodCount;
    }
  }
}

} // namespace jaot::image
