#include "keep/ReflectiveCalls.h"

#include "desugar/Conversions.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot::jdk {
namespace {

enum Scope : uint8_t { Declared = 0, Public = 1, Inherited = 2 };

/// The class comes from the first Class operand, or else from the first Lookup. The name is the
/// first String operand, and the parameter types are the first Class[].
struct MemberLookup {
  StringRef owner;
  StringRef name;
  MemberKind kind;
  unsigned scope;
};

constexpr StringRef classClass = "java/lang/Class";
constexpr StringRef lookupClass = "java/lang/invoke/MethodHandles$Lookup";

constexpr StringRef bootstrapsClass = "java/lang/invoke/ConstantBootstraps";

constexpr MemberLookup memberLookups[] = {
    {classClass, "getDeclaredField", MemberKind::Field, Declared},
    {classClass, "getDeclaredFields", MemberKind::Field, Declared},
    {classClass, "getField", MemberKind::Field, Public | Inherited},
    {classClass, "getFields", MemberKind::Field, Public | Inherited},
    {classClass, "getDeclaredMethod", MemberKind::Method, Declared},
    {classClass, "getDeclaredMethods", MemberKind::Method, Declared},
    {classClass, "getMethod", MemberKind::Method, Public | Inherited},
    {classClass, "getMethods", MemberKind::Method, Public | Inherited},
    {classClass, "getRecordComponents", MemberKind::Method, Public},
    {classClass, "getDeclaredConstructor", MemberKind::Constructor, Declared},
    {classClass, "getDeclaredConstructors", MemberKind::Constructor, Declared},
    {classClass, "getConstructor", MemberKind::Constructor, Public},
    {classClass, "getConstructors", MemberKind::Constructor, Public},
    {classClass, "newInstance", MemberKind::Constructor, Declared},
    {lookupClass, "findStatic", MemberKind::Method, Inherited},
    {lookupClass, "findVirtual", MemberKind::Method, Inherited},
    {lookupClass, "findSpecial", MemberKind::Method, Inherited},
    {lookupClass, "bind", MemberKind::Method, Inherited},
    {lookupClass, "findConstructor", MemberKind::Constructor, Declared},
    {lookupClass, "findGetter", MemberKind::Field, Inherited},
    {lookupClass, "findSetter", MemberKind::Field, Inherited},
    {lookupClass, "findStaticGetter", MemberKind::Field, Inherited},
    {lookupClass, "findStaticSetter", MemberKind::Field, Inherited},
    {"jdk/internal/invoke/MhUtil", "findStatic", MemberKind::Method, Inherited},
    {"jdk/internal/invoke/MhUtil", "findVirtual", MemberKind::Method, Inherited},
    {lookupClass, "findVarHandle", MemberKind::Field, Inherited},
    {lookupClass, "findStaticVarHandle", MemberKind::Field, Inherited},
    {"jdk/internal/invoke/MhUtil", "findVarHandle", MemberKind::Field, Inherited},
    {bootstrapsClass, "fieldVarHandle", MemberKind::Field, Inherited},
    {bootstrapsClass, "staticFieldVarHandle", MemberKind::Field, Inherited},
    {bootstrapsClass, "getStaticFinal", MemberKind::Field, Inherited},
    {"jdk/internal/misc/Unsafe", "objectFieldOffset", MemberKind::Field, Declared},
    {"java/util/concurrent/atomic/AtomicIntegerFieldUpdater", "newUpdater", MemberKind::Field,
     Declared},
    {"java/util/concurrent/atomic/AtomicLongFieldUpdater", "newUpdater", MemberKind::Field,
     Declared},
    {"java/util/concurrent/atomic/AtomicReferenceFieldUpdater", "newUpdater", MemberKind::Field,
     Declared},
};

/// Each takes one Class.
constexpr std::tuple<StringRef, StringRef, ClassUse> classUsers[] = {
    {lookupClass, "ensureInitialized", ClassUse::Find},
    {"jdk/internal/access/SharedSecrets", "ensureClassInitialized", ClassUse::Find},
    {"jdk/internal/misc/Unsafe", "ensureClassInitialized", ClassUse::Find},
    {"jdk/internal/misc/Unsafe", "allocateInstance", ClassUse::Allocate},
    {"sun/misc/Unsafe", "allocateInstance", ClassUse::Allocate},
};

/// Each takes its interfaces as a Class[], or else as its first Class.
constexpr std::pair<StringRef, StringRef> proxyMakers[] = {
    {"java/lang/reflect/Proxy", "newProxyInstance"},
    {"java/lang/reflect/Proxy", "getProxyClass"},
    {"java/lang/invoke/MethodHandleProxies", "asInterfaceInstance"},
    {"java/lang/invoke/LambdaMetafactory", "metafactory"},
    {"java/lang/invoke/LambdaMetafactory", "altMetafactory"},
    {"java/lang/management/ManagementFactory", "newPlatformMXBeanProxy"},
    {"java/beans/EventHandler", "create"},
    {"javax/management/JMX", "newMBeanProxy"},
    {"javax/management/JMX", "newMXBeanProxy"},
    {"javax/management/MBeanServerInvocationHandler", "newProxyInstance"},
};

bool calls(const ir::Instruction &instruction, StringRef owner, StringRef name) {
  return (instruction.op == ir::Op::Call || instruction.op == ir::Op::CallVirtual) &&
         instruction.method->name == name && instruction.method->owner->name == owner;
}

bool looksUpClass(const ir::Instruction &call) {
  return calls(call, classClass, "forName") || calls(call, "java/lang/ClassLoader", "loadClass") ||
         calls(call, "java/lang/ClassLoader", "findSystemClass") ||
         calls(call, lookupClass, "findClass");
}

/// The first operand declared with this type, or null. The receiver counts.
const ir::Instruction *operandOfType(const ir::Instruction &call, StringRef className) {
  const Method &callee = *call.method;
  if (!callee.isStatic() && callee.owner->name == className)
    return call.operand(0);
  Signature signature(callee.descriptor);
  auto *found = llvm::find(signature.parameters, descriptorOfClass(className));
  if (found == signature.parameters.end())
    return nullptr;
  return call.operand(found - signature.parameters.begin() + !callee.isStatic());
}

class ArgumentReader {
public:
  ArgumentReader(Heap &heap, NameTable &names, Method &caller)
      : heap(heap), names(names), caller(caller) {}

  std::optional<std::string> nameIn(const ir::Instruction &call) {
    const ir::Instruction *operand = operandOfType(call, "java/lang/String");
    Object *text = operand ? operand->constantObject() : nullptr;
    if (!text || text->type->name != "java/lang/String")
      return std::nullopt;
    return heap.textOf(*text);
  }

  ReflectiveCall classFoundBy(const ir::Instruction &call) {
    std::optional<std::string> name = nameIn(call);
    if (!name)
      return {.isFoundByName = true};
    return {true, StringRef(*name).contains('/') ? nullptr : names.load(internalName(*name))};
  }

  ReflectiveCall classIn(const ir::Instruction &value) {
    if (value.isConstant())
      return {true, value.isNull() ? nullptr : value.constantObject()->mirrored};
    if (value.op == ir::Op::Cast || calls(value, classClass, "asSubclass"))
      return classIn(*value.operand(0));
    if (calls(value, lookupClass, "lookupClass"))
      return classOfLookup(*value.operand(0));
    return looksUpClass(value) ? classFoundBy(value) : ReflectiveCall{};
  }

  ReflectiveCall classOfLookup(const ir::Instruction &value) {
    if (calls(value, "java/lang/invoke/MethodHandles", "lookup"))
      return {true, caller.owner};
    Object *lookup = value.constantObject();
    if (!lookup || lookup->type->name != lookupClass)
      return {};
    Field &field = heap.program().requireField(lookupClass, "lookupClass");
    return {true, lookup->get(field).asObject()->mirrored};
  }

  /// For ConstantBootstraps, where the class follows a lookup, a name and the constant's type. If
  /// it is left out, that type or its wrapper stands for it.
  ReflectiveCall classOfConstant(const ir::Instruction &call) {
    ReflectiveCall found = classIn(*call.operand(std::min<size_t>(3, call.operands.size() - 1)));
    if (found.type && found.type->isPrimitive())
      found.type = names.load(wrapperNameOf(found.type->kind));
    return found;
  }

private:
  Heap &heap;
  NameTable &names;
  Method &caller;
};

std::optional<size_t> parameterCountIn(const ir::Instruction &call) {
  if (calls(call, classClass, "newInstance") || calls(call, classClass, "getRecordComponents"))
    return 0;
  const ir::Instruction *types = operandOfType(call, "[Ljava/lang/Class;");
  if (!types)
    return std::nullopt;
  if (types->isNull())
    return 0;
  if (types->op == ir::Op::NewArray && types->operand(0)->isConstant())
    return types->operand(0)->value.asInt();
  return std::nullopt;
}

} // namespace

bool MemberQuery::matches(const Member &member) const {
  if ((name && member.name != *name) || (publicOnly && !member.is(AccPublic)))
    return false;
  return !parameterCount || Signature(member.descriptor).parameters.size() == *parameterCount;
}

std::optional<ReflectiveCall> matchReflectiveCall(Heap &heap, NameTable &names, Method &caller,
                                                  const ir::Instruction &call) {
  ArgumentReader reader(heap, names, caller);
  auto usedFor = [](ReflectiveCall found, ClassUse use) {
    found.use = use;
    return found;
  };
  if (looksUpClass(call))
    return usedFor(reader.classFoundBy(call), ClassUse::Find);
  for (auto [owner, name, use] : classUsers)
    if (calls(call, owner, name))
      return usedFor(reader.classIn(*operandOfType(call, classClass)), use);
  const MemberLookup *lookup = llvm::find_if(
      memberLookups, [&](const MemberLookup &each) { return calls(call, each.owner, each.name); });
  if (lookup == std::end(memberLookups))
    return std::nullopt;

  // MhUtil's short form has only the field's type for a Class, and that follows the name.
  bool namesClass = !call.method->descriptor.starts_with(
      "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;");
  const ir::Instruction *subject = operandOfType(call, namesClass ? classClass : lookupClass);
  // Lookup.bind looks in the class of an object.
  ReflectiveCall result;
  if (lookup->owner == bootstrapsClass)
    result = reader.classOfConstant(call);
  else if (subject)
    result = namesClass ? reader.classIn(*subject) : reader.classOfLookup(*subject);
  result.members = {lookup->kind, reader.nameIn(call), parameterCountIn(call),
                    (lookup->scope & Public) != 0, (lookup->scope & Inherited) != 0};
  return result;
}

/// Reads an array that is filled where it is made, as `new Class<?>[] {...}` is.
static ProxyCall interfacesIn(const ir::Function &function, const ir::Instruction &array) {
  if (array.op != ir::Op::NewArray || !array.operand(0)->isConstant())
    return {.interfaces = {}, .isOpen = true};
  ProxyCall result;
  for (ir::Block *block : function.blocks)
    for (ir::Instruction *store : block->instructions) {
      if (store->op != ir::Op::StoreElement || store->operand(0) != &array)
        continue;
      Object *element = store->operand(2)->constantObject();
      if (element && element->mirrored)
        result.interfaces.push_back(element->mirrored);
      else
        result.isOpen = true;
    }
  result.isOpen |= std::ssize(result.interfaces) < array.operand(0)->value.asInt();
  return result;
}

std::optional<ProxyCall> matchProxyCall(const ir::Function &caller, const ir::Instruction &call) {
  if (llvm::none_of(proxyMakers, [&](auto each) { return calls(call, each.first, each.second); }))
    return std::nullopt;
  if (const ir::Instruction *array = operandOfType(call, "[Ljava/lang/Class;"))
    return interfacesIn(caller, *array);
  const ir::Instruction *type = operandOfType(call, classClass);
  if (Object *mirror = type ? type->constantObject() : nullptr; mirror && mirror->mirrored)
    return ProxyCall{{mirror->mirrored}};
  return ProxyCall{.interfaces = {}, .isOpen = true};
}

} // namespace jaot::jdk
