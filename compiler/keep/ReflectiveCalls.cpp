#include "keep/ReflectiveCalls.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::keep {
namespace {

enum Scope : uint8_t { Declared = 0, Public = 1, Inherited = 2 };

/// The class comes from the first Class operand, or else from the first Lookup. The name is the
/// first String operand, and the parameter types are the first Class[].
struct MemberLookup {
  NamePattern method;
  MemberKind kind;
  unsigned scope;
};

constexpr StringRef classClass = "java/lang/Class";
constexpr StringRef lookupClass = "java/lang/invoke/MethodHandles$Lookup";

constexpr MemberLookup memberLookups[] = {
    {"java/lang/Class.getDeclaredField", MemberKind::Field, Declared},
    {"java/lang/Class.getDeclaredFields", MemberKind::Field, Declared},
    {"java/lang/Class.getField", MemberKind::Field, Public | Inherited},
    {"java/lang/Class.getFields", MemberKind::Field, Public | Inherited},
    {"java/lang/Class.getDeclaredMethod", MemberKind::Method, Declared},
    {"java/lang/Class.getDeclaredMethods", MemberKind::Method, Declared},
    {"java/lang/Class.getMethod", MemberKind::Method, Public | Inherited},
    {"java/lang/Class.getMethods", MemberKind::Method, Public | Inherited},
    {"java/lang/Class.getRecordComponents", MemberKind::Method, Public},
    {"java/lang/Class.getDeclaredConstructor", MemberKind::Constructor, Declared},
    {"java/lang/Class.getDeclaredConstructors", MemberKind::Constructor, Declared},
    {"java/lang/Class.getConstructor", MemberKind::Constructor, Public},
    {"java/lang/Class.getConstructors", MemberKind::Constructor, Public},
    {"java/lang/Class.newInstance", MemberKind::Constructor, Declared},
    {"java/lang/invoke/MethodHandles$Lookup.findStatic", MemberKind::Method, Inherited},
    {"java/lang/invoke/MethodHandles$Lookup.findVirtual", MemberKind::Method, Inherited},
    {"java/lang/invoke/MethodHandles$Lookup.findSpecial", MemberKind::Method, Inherited},
    {"java/lang/invoke/MethodHandles$Lookup.bind", MemberKind::Method, Inherited},
    {"java/lang/invoke/MethodHandles$Lookup.findConstructor", MemberKind::Constructor, Declared},
    {"java/lang/invoke/MethodHandles$Lookup.findGetter", MemberKind::Field, Inherited},
    {"java/lang/invoke/MethodHandles$Lookup.findSetter", MemberKind::Field, Inherited},
    {"java/lang/invoke/MethodHandles$Lookup.findStaticGetter", MemberKind::Field, Inherited},
    {"java/lang/invoke/MethodHandles$Lookup.findStaticSetter", MemberKind::Field, Inherited},
    {"jdk/internal/invoke/MhUtil.findStatic", MemberKind::Method, Inherited},
    {"jdk/internal/invoke/MhUtil.findVirtual", MemberKind::Method, Inherited},
    {"java/lang/invoke/MethodHandles$Lookup.findVarHandle", MemberKind::Field, Inherited},
    {"java/lang/invoke/MethodHandles$Lookup.findStaticVarHandle", MemberKind::Field, Inherited},
    {"jdk/internal/invoke/MhUtil.findVarHandle", MemberKind::Field, Inherited},
    {"jdk/internal/misc/Unsafe.objectFieldOffset", MemberKind::Field, Declared},
    {"java/util/concurrent/atomic/AtomicIntegerFieldUpdater.newUpdater", MemberKind::Field,
     Declared},
    {"java/util/concurrent/atomic/AtomicLongFieldUpdater.newUpdater", MemberKind::Field, Declared},
    {"java/util/concurrent/atomic/AtomicReferenceFieldUpdater.newUpdater", MemberKind::Field,
     Declared},
};

/// Each takes one Class.
constexpr struct {
  NamePattern method;
  ClassUse use;
} classUsers[] = {
    {"java/lang/invoke/MethodHandles$Lookup.ensureInitialized", ClassUse::Find},
    {"jdk/internal/access/SharedSecrets.ensureClassInitialized", ClassUse::Find},
    {"jdk/internal/misc/Unsafe.ensureClassInitialized", ClassUse::Find},
    {"jdk/internal/misc/Unsafe.allocateInstance", ClassUse::Allocate},
    {"sun/misc/Unsafe.allocateInstance", ClassUse::Allocate},
};

/// Each takes its interfaces as a Class[], or else as its first Class.
constexpr NamePattern proxyMakers[] = {
    "java/lang/reflect/Proxy.newProxyInstance",
    "java/lang/reflect/Proxy.getProxyClass",
    "java/lang/management/ManagementFactory.newPlatformMXBeanProxy",
    "java/beans/EventHandler.create",
    "javax/management/JMX.newMBeanProxy",
    "javax/management/JMX.newMXBeanProxy",
    "javax/management/MBeanServerInvocationHandler.newProxyInstance",
};

bool calls(const ir::Instruction &instruction, const NamePattern &name) {
  return calleeOf(instruction) && name.matches(*instruction.method);
}

bool looksUpClass(const ir::Instruction &call) {
  return calls(call, "java/lang/Class.forName") || calls(call, "java/lang/ClassLoader.loadClass") ||
         calls(call, "java/lang/ClassLoader.findSystemClass") ||
         calls(call, "java/lang/invoke/MethodHandles$Lookup.findClass");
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
    if (!heap.isString(text))
      return std::nullopt;
    return heap.textOf(*text);
  }

  ReflectiveCall classFoundBy(const ir::Instruction &call) {
    std::optional<std::string> name = nameIn(call);
    if (!name)
      return {};
    return {true, StringRef(*name).contains('/') ? nullptr : names.load(internalName(*name))};
  }

  ReflectiveCall classIn(const ir::Instruction &value) {
    if (value.isConstant())
      return {true, value.isNull() ? nullptr : value.constantObject()->mirrored};
    if (value.op == ir::Op::Cast || calls(value, "java/lang/Class.asSubclass"))
      return classIn(*value.operand(0));
    if (calls(value, "java/lang/invoke/MethodHandles$Lookup.lookupClass"))
      return classOfLookup(*value.operand(0));
    return looksUpClass(value) ? classFoundBy(value) : ReflectiveCall{};
  }

  ReflectiveCall classOfLookup(const ir::Instruction &value) {
    if (calls(value, "java/lang/invoke/MethodHandles.lookup"))
      return {true, caller.owner};
    Object *lookup = value.constantObject();
    if (!lookup || lookup->type->name != lookupClass)
      return {};
    Field &field = heap.program().requireField(lookupClass, "lookupClass");
    return {true, lookup->get(field).asObject()->mirrored};
  }

private:
  Heap &heap;
  NameTable &names;
  Method &caller;
};

std::optional<size_t> parameterCountIn(const ir::Instruction &call) {
  if (calls(call, "java/lang/Class.newInstance") ||
      calls(call, "java/lang/Class.getRecordComponents"))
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
  for (const auto &[method, use] : classUsers)
    if (calls(call, method))
      return usedFor(reader.classIn(*operandOfType(call, classClass)), use);
  const MemberLookup *lookup = llvm::find_if(
      memberLookups, [&](const MemberLookup &each) { return calls(call, each.method); });
  if (lookup == std::end(memberLookups))
    return std::nullopt;

  // MhUtil's short form has only the field's type for a Class, and that follows the name.
  bool namesClass = !call.method->descriptor.starts_with(
      "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;");
  const ir::Instruction *subject = operandOfType(call, namesClass ? classClass : lookupClass);
  // Lookup.bind looks in the class of an object.
  ReflectiveCall result;
  if (subject)
    result = namesClass ? reader.classIn(*subject) : reader.classOfLookup(*subject);
  result.members = {lookup->kind, reader.nameIn(call), parameterCountIn(call),
                    (lookup->scope & Public) != 0, (lookup->scope & Inherited) != 0};
  return result;
}

bool looksUpComputedName(const ir::Instruction &instruction) {
  return looksUpClass(instruction) && !operandOfType(instruction, "java/lang/String")->isConstant();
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
  if (!isAmong(*call.method, proxyMakers))
    return std::nullopt;
  if (const ir::Instruction *array = operandOfType(call, "[Ljava/lang/Class;"))
    return interfacesIn(caller, *array);
  const ir::Instruction *type = operandOfType(call, classClass);
  if (Object *mirror = type ? type->constantObject() : nullptr; mirror && mirror->mirrored)
    return ProxyCall{{mirror->mirrored}};
  return ProxyCall{.interfaces = {}, .isOpen = true};
}

} // namespace jaot::keep
