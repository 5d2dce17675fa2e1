// Writes the bytecode that does what the jaot.invoke.Code of a constant method handle does.

#ifndef JAOT_METADATA_HANDLEEXPANSION_H
#define JAOT_METADATA_HANDLEEXPANSION_H

#include "heap/Heap.h"

namespace jaot {

class HandleExpansion {
public:
  /// The body takes the objects that it needs from the static fields of the class `holder`.
  HandleExpansion(Heap &heap, std::string holder)
      : body(heap.program().newAssembler()), heap(heap), holder(std::move(holder)) {}

  /// The first parameter of `descriptor` is the handle, which is not used.
  void expand(Object &code, StringRef descriptor);

  static std::string fieldName(size_t index) { return "constant" + std::to_string(index); }

  Assembler body;
  /// The values of those fields.
  std::vector<Object *> constants;

private:
  /// A primitive may be in its box.
  struct Local {
    Kind kind;
    unsigned slot;
  };
  using Locals = SmallVector<Local, 4>;

  /// Each of these pushes the result, as `wanted`.
  void call(Object &code, Locals arguments, Kind wanted);
  bool callMember(const Object &code, const Locals &arguments, Kind wanted);
  bool accessField(const Object &code, const Locals &arguments, Kind wanted);
  void callGuard(const Object &code, const Locals &arguments, Kind wanted);
  void callConverted(const Object &code, Locals arguments, Kind wanted);
  void callBoxed(Object &code, const Locals &arguments, Kind wanted);
  /// False unless the code only changes the arguments, which it then has done.
  bool changeArguments(const Object &code, Locals &arguments);

  Local resultOf(Object &code, ArrayRef<Local> arguments);
  Local storeReference();
  void pushConstant(Object *object);
  void pushArgument(Local argument, StringRef descriptor);
  void convert(Kind from, Kind to);
  Value read(const Object &code, StringRef field) const;
  Object &part(const Object &code, StringRef field) const { return *read(code, field).asObject(); }

  Heap &heap;
  std::string holder;
  unsigned freeSlot = 0;
  unsigned expandedCount = 0;
};

} // namespace jaot

#endif
