#include "metadata/HandleExpansion.h"

#include "desugar/Conversions.h"
#include "metadata/CallStubs.h"
#include "metadata/MemberTables.h"

namespace jaot {

constexpr StringRef objectType = "Ljava/lang/Object;";
/// Handles can share their parts, so the whole of one may be far larger than its objects.
constexpr unsigned maxExpanded = 64;

/// The simple name of a record in jaot.invoke.Adapters, or else the whole name.
static StringRef sortOf(const Object &code) {
  StringRef name = code.type->name;
  return name.rsplit('$').first == "jaot/invoke/Adapters" ? name.rsplit('$').second : name;
}

Value HandleExpansion::read(const Object &code, StringRef field) const {
  return code.get(heap.program().requireField(code.type->name, field));
}

void HandleExpansion::expand(Object &code, StringRef descriptor) {
  Signature signature(descriptor);
  Locals arguments;
  for (StringRef type : signature.parameters)
    arguments.push_back({kindOf(type), std::exchange(freeSlot, freeSlot + slotsOf(kindOf(type)))});
  arguments.erase(arguments.begin());
  call(code, arguments, kindOf(signature.result));
  body.returnValue(kindOf(signature.result));
}

void HandleExpansion::convert(Kind from, Kind to) {
  if (from == to)
    return;
  if (from == Kind::Void)
    body.op(Opcode::AconstNull);
  else
    desugar::box(body, from);
  if (to == Kind::Void)
    body.op(Opcode::Pop);
  else if (to != Kind::Reference)
    desugar::unbox(body, to);
}

void HandleExpansion::pushConstant(Object *object) {
  body.field(Opcode::Getstatic, holder, fieldName(constants.size()), objectType);
  constants.push_back(object);
}

void HandleExpansion::pushArgument(Local argument, StringRef descriptor) {
  body.load(argument.kind, argument.slot);
  convert(argument.kind, kindOf(descriptor));
}

HandleExpansion::Local HandleExpansion::storeReference() {
  body.store(Kind::Reference, freeSlot);
  return {Kind::Reference, freeSlot++};
}

HandleExpansion::Local HandleExpansion::resultOf(Object &code, ArrayRef<Local> arguments) {
  call(code, Locals(arguments), Kind::Reference);
  return storeReference();
}

void HandleExpansion::call(Object &code, Locals arguments, Kind wanted) {
  StringRef sort = sortOf(code);
  if (++expandedCount > maxExpanded) {
    callBoxed(code, arguments, wanted);
  } else if (sort == "Constant") {
    pushConstant(read(code, "value").asObject());
    convert(Kind::Reference, wanted);
  } else if (sort == "Identity") {
    body.load(arguments[0].kind, arguments[0].slot);
    convert(arguments[0].kind, wanted);
  } else if (sort == "FilterResult") {
    size_t count = read(code, "count").asInt();
    Locals inputs(ArrayRef(arguments).drop_front(count));
    Local result = resultOf(part(code, "target"), ArrayRef(arguments).take_front(count));
    if (read(code, "hasResult").asInt() != 0)
      inputs.push_back(result);
    call(part(code, "filter"), inputs, wanted);
  } else if (sort == "Guard") {
    callGuard(code, arguments, wanted);
  } else if (sort == "Convert") {
    callConverted(code, arguments, wanted);
  } else if (changeArguments(code, arguments)) {
    call(part(code, "target"), arguments, wanted);
  } else if (!callMember(code, arguments, wanted) && !accessField(code, arguments, wanted)) {
    callBoxed(code, arguments, wanted);
  }
}

bool HandleExpansion::changeArguments(const Object &code, Locals &arguments) {
  StringRef sort = sortOf(code);
  if (sort == "Permute") {
    Locals before = std::exchange(arguments, {});
    const Object &sources = part(code, "sources");
    for (int32_t i = 0; i < sources.length(); ++i)
      arguments.push_back(before[sources.element(i).asInt()]);
    return true;
  }
  if (!llvm::is_contained({"Insert", "Drop", "Filter", "Combine"}, sort))
    return false;
  size_t position = read(code, "position").asInt(), removed = 0;
  Locals added;
  if (sort == "Insert") {
    const Object &values = part(code, "values");
    for (int32_t i = 0; i < values.length(); ++i) {
      pushConstant(values.element(i).asObject());
      added.push_back(storeReference());
    }
  } else if (sort == "Filter") {
    added = {resultOf(part(code, "filter"), arguments[position])};
    removed = 1;
  } else {
    removed = read(code, "count").asInt();
  }
  if (sort == "Combine") {
    Local result = resultOf(part(code, "combiner"), ArrayRef(arguments).slice(position, removed));
    added.assign(read(code, "hasResult").asInt(), result);
    removed = read(code, "keepsInputs").asInt() != 0 ? 0 : removed;
  }
  Local *place = arguments.begin() + position;
  arguments.insert(arguments.erase(place, place + removed), added.begin(), added.end());
  return true;
}

void HandleExpansion::callGuard(const Object &code, const Locals &arguments, Kind wanted) {
  Assembler::Label failed = body.newLabel(), done = body.newLabel();
  call(part(code, "test"), arguments, Kind::Boolean);
  body.jump(Opcode::Ifeq, failed);
  call(part(code, "target"), arguments, wanted);
  body.jump(Opcode::Goto, done).bind(failed);
  call(part(code, "fallback"), arguments, wanted);
  body.bind(done);
}

void HandleExpansion::callConverted(const Object &code, Locals arguments, Kind wanted) {
  auto apply = [&](Object *conversion, Local value) {
    pushConstant(conversion);
    pushArgument(value, objectType);
    body.invoke(Opcode::Invokevirtual, conversion->type->name, "apply",
                "(Ljava/lang/Object;)Ljava/lang/Object;");
  };
  for (auto [index, argument] : llvm::enumerate(arguments))
    if (Object *conversion = part(code, "parameters").element(index).asObject()) {
      apply(conversion, argument);
      argument = storeReference();
    }
  Object *conversion = read(code, "result").asObject();
  if (!conversion)
    return call(part(code, "target"), arguments, wanted);
  apply(conversion, resultOf(part(code, "target"), arguments));
  convert(Kind::Reference, wanted);
}

void HandleExpansion::callBoxed(Object &code, const Locals &arguments, Kind wanted) {
  pushConstant(&code);
  body.pushInt(static_cast<int32_t>(arguments.size())).type(Opcode::Anewarray, "java/lang/Object");
  for (auto [index, argument] : llvm::enumerate(arguments)) {
    body.op(Opcode::Dup).pushInt(static_cast<int32_t>(index));
    pushArgument(argument, objectType);
    body.op(Opcode::Aastore);
  }
  body.invoke(Opcode::Invokevirtual, code.type->name, "call",
              "([Ljava/lang/Object;)Ljava/lang/Object;");
  convert(Kind::Reference, wanted);
}

bool HandleExpansion::callMember(const Object &code, const Locals &arguments, Kind wanted) {
  if (code.type->name != "jaot/reflect/MemberCode")
    return false;
  Class &owner = *part(code, "owner").mirrored;
  bool constructs = read(code, "isConstructor").asInt() != 0;
  if (read(code, "isExact").asInt() != 0 || (constructs && owner.is(AccAbstract)))
    return false;
  auto &target = static_cast<Method &>(
      *declaredMembers(owner, constructs ? MemberKind::Constructor
                                         : MemberKind::Method)[read(code, "slot").asInt()]);
  Signature signature(target.descriptor);
  if (constructs)
    body.type(Opcode::New, owner.name).op(Opcode::Dup);
  else if (!target.isStatic())
    signature.parameters.insert(signature.parameters.begin(), objectType);
  for (auto [argument, type] : llvm::zip_equal(arguments, signature.parameters))
    pushArgument(argument, type);
  body.invoke(invokeOpcode(target), owner.name, target.name, target.descriptor);
  convert(constructs ? Kind::Reference : target.result, wanted);
  return true;
}

bool HandleExpansion::accessField(const Object &code, const Locals &arguments, Kind wanted) {
  if (code.type->name != "jaot/reflect/FieldCode")
    return false;
  Class &owner = *part(code, "owner").mirrored;
  bool isStatic = read(code, "staticsBase").asObject() != nullptr;
  auto found = llvm::find_if(owner.fields, [&](Field *each) {
    return each->isStatic() == isStatic && each->offset == read(code, "offset").bits;
  });
  if (found == owner.fields.end())
    return false;
  const Field &field = **found;
  bool isSetter = read(code, "isSetter").asInt() != 0;
  if (!isStatic)
    pushArgument(arguments.front(), objectType);
  if (isSetter)
    pushArgument(arguments.back(), field.descriptor);
  Opcode get = isStatic ? Opcode::Getstatic : Opcode::Getfield;
  Opcode put = isStatic ? Opcode::Putstatic : Opcode::Putfield;
  body.field(isSetter ? put : get, owner.name, field.name, field.descriptor);
  convert(isSetter ? Kind::Void : field.kind, wanted);
  return true;
}

} // namespace jaot
