#include "heap/Purity.h"

namespace jaot {

// What an initialiser leaves behind is in the executable, whether or not a run needs the class.
// The limits are a judgement: they admit common look-up tables, and keep out buffers and caches.
constexpr uint64_t maxObjectBytes = 256 << 10;
/// For all its arrays of numbers together, which cost only space in the file.
constexpr uint64_t maxPlainBytes = 2 << 20;
/// For all its other objects, which the collector may also have to scan.
constexpr uint64_t maxScannedBytes = 512 << 10;

static bool canHold(const Object &holder, const Field &field) {
  return field.imageValue == ImageValue::Kept &&
         (field.isStatic() || holder.type->isSubtypeOf(*field.owner));
}

/// Reflection can set a final field of the application's objects, unless they are records.
static bool isConstant(const Field &field) {
  const Class &owner = *field.owner;
  return field.is(AccFinal) && (field.isStatic() || owner.origin != Origin::Application ||
                                !field.info || findAttribute(owner.file->attributes, "Record"));
}

std::string Purity::checkLoad(const Field &field, const Object &holder) const {
  bool isOwn = field.isStatic() ? field.owner == &subject : hasMade(holder);
  if (!canHold(holder, field) || (!isOwn && !isConstant(field)))
    return "it reads " + field.fullName();
  if (field.kind == Kind::Reference && rules.holdsConstantArray(field))
    if (Object *array = holder.get(field).asObject(); array && !hasMade(*array))
      array->maker = 0;
  return {};
}

std::string Purity::checkStore(const Field &field, const Object &holder, Value value) const {
  if (!canHold(holder, field) || !(field.isStatic() ? field.owner == &subject : hasMade(holder)))
    return "it writes " + field.fullName();
  // An object of the image is never collected, which a weak reference would show.
  Object *object = field.kind == Kind::Reference ? value.asObject() : nullptr;
  if (object && field.isStatic() && !field.is(AccFinal) && hasMade(*object))
    return "it puts a new object in " + field.fullName() + ", which is not final";
  return {};
}

std::string Purity::checkElement(const Object &array, Kind kind, bool isStore) const {
  const Class *component = array.type->component;
  if (!component || (component->kind == Kind::Boolean ? Kind::Byte : component->kind) != kind)
    return "it takes " + array.type->name.str() + " for another array";
  if (isStore ? !hasMade(array) : !mayRead(array))
    return "it uses an array that it has not made";
  return {};
}

static bool isWatchedByCollector(const Class &type) {
  for (const Class *each = &type; each->super; each = each->super)
    if (const Method *finalizer = each->findMethod("finalize", "()V");
        each->runtimeFlags != 0 ||
        (finalizer && finalizer->body.code && finalizer->body.code->bytes.size() > 1))
      return true;
  return false;
}

std::string Purity::checkAllocation(const Class &type, uint64_t bytes) {
  if (isWatchedByCollector(type))
    return "it makes a " + type.name.str() + ", which the collector watches";
  bool isPlain = type.isArray() && type.component->isPrimitive();
  (isPlain ? plainBytes : scannedBytes) += bytes;
  if (bytes > maxObjectBytes || plainBytes > maxPlainBytes || scannedBytes > maxScannedBytes)
    return "it allocates too much";
  return {};
}

bool haveDeclaredTypes(ArrayRef<Value> arguments, const Method &method, Program &program) {
  Signature signature(method.descriptor);
  for (auto [descriptor, value] :
       llvm::zip(signature.parameters, arguments.take_back(signature.parameters.size()))) {
    if (kindOf(descriptor) != Kind::Reference || !value.asObject())
      continue;
    Resolved<Class> declared = program.loadDescriptor(descriptor);
    if (!declared || !value.asObject()->type->isSubtypeOf(*declared))
      return false;
  }
  return true;
}

bool assignsFinalStaticsLater(Class &type, Program &program) {
  constexpr uint16_t firstStrictVersion = 53;
  if (type.file->majorVersion >= firstStrictVersion)
    return false;
  for (Method *method : type.methods) {
    if (method == type.initializer() || !method->runsItsOwnCode())
      continue;
    const Body &body = program.decodedBody(*method);
    for (const Bytecode &instruction : body.decoded->instructions) {
      if (instruction.opcode != Opcode::Putstatic)
        continue;
      Field *field = type.findField(body.pool->constants.member(instruction.operand).name);
      if (field && field->is(AccFinal))
        return true;
    }
  }
  return false;
}

} // namespace jaot
