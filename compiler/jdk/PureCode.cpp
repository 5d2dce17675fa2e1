#include "jdk/PureCode.h"

#include "model/NamePattern.h"

namespace jaot::jdk {

namespace {

/// The natives that a pure initialiser may call. Those that touch an object's memory ask the
/// interpreter whether they may.
constexpr NamePattern pureNatives[] = {
    "java/lang/Class.getSuperclass",
    "java/lang/Class.isAssignableFrom",
    "java/lang/Class.isInstance",
    "java/lang/Double",
    "java/lang/Float",
    "java/lang/Object.clone",
    "java/lang/Object.getClass",
    "java/lang/Object.hashCode",
    "java/lang/StrictMath",
    "java/lang/System.arraycopy",
    "java/lang/System.identityHashCode",
    "java/lang/reflect/Array",
    "jdk/internal/misc/Unsafe.compareAnd*",
    "jdk/internal/misc/Unsafe.copy*",
    "jdk/internal/misc/Unsafe.fullFence",
    "jdk/internal/misc/Unsafe.get*",
    "jdk/internal/misc/Unsafe.put*",
};

/// These read or fill the JDK's caches, which the interpreter can't tell from other shared state.
/// Their results are the same in every run, so their accesses go unchecked.
constexpr NamePattern trustedMethods[] = {
    "java/lang/Class.getComponentType",
    "java/lang/Class.getEnumConstantsShared",
    "java/lang/Class.getModifiers",
    "java/lang/Class.getName",
    "java/lang/Class.getPackageName",
    "java/lang/Class.getSimpleName",
    "java/lang/Class.isArray",
    "java/lang/Class.isEnum",
    "java/lang/Class.isInterface",
    "java/lang/Class.isPrimitive",
    "java/lang/Enum.hashCode",
    "java/lang/String.hashCode",
    "java/lang/invoke/MethodHandle.asType",
    "java/lang/invoke/MethodHandle.bindTo",
    "java/lang/invoke/MethodHandles$Lookup.findConstructor",
    "java/lang/invoke/MethodHandles$Lookup.findGetter",
    "java/lang/invoke/MethodHandles$Lookup.findSetter",
    "java/lang/invoke/MethodHandles$Lookup.findStatic*",
    "java/lang/invoke/MethodHandles$Lookup.findVarHandle",
    "java/lang/invoke/MethodHandles$Lookup.findVirtual",
    "java/lang/invoke/MethodHandles.arrayElementVarHandle",
    "java/lang/invoke/MethodHandles.byteArrayViewVarHandle",
    "java/lang/invoke/MethodHandles.byteBufferViewVarHandle",
    "java/lang/invoke/MethodHandles.collectArguments",
    "java/lang/invoke/MethodHandles.constant",
    "java/lang/invoke/MethodHandles.dropArguments(Ljava/lang/invoke/MethodHandle;I[",
    "java/lang/invoke/MethodHandles.dropReturn",
    "java/lang/invoke/MethodHandles.empty",
    "java/lang/invoke/MethodHandles.explicitCastArguments",
    "java/lang/invoke/MethodHandles.filterArguments",
    "java/lang/invoke/MethodHandles.filterReturnValue",
    "java/lang/invoke/MethodHandles.foldArguments",
    "java/lang/invoke/MethodHandles.guardWithTest",
    "java/lang/invoke/MethodHandles.identity",
    "java/lang/invoke/MethodHandles.insertArguments",
    "java/lang/invoke/MethodHandles.lookup",
    "java/lang/invoke/MethodHandles.permuteArguments",
    "java/lang/invoke/MethodHandles.publicLookup",
    "java/lang/invoke/MethodHandles.zero",
    "java/lang/invoke/MethodType.change*",
    "java/lang/invoke/MethodType.erase",
    "java/lang/invoke/MethodType.generic*",
    "java/lang/invoke/MethodType.methodType(Ljava/lang/Class;)",
    "java/lang/invoke/MethodType.methodType(Ljava/lang/Class;Ljava/lang/Class;",
    "java/lang/invoke/MethodType.methodType(Ljava/lang/Class;[",
    "java/util/concurrent/atomic/AtomicIntegerFieldUpdater.newUpdater",
    "java/util/concurrent/atomic/AtomicLongFieldUpdater.newUpdater",
    "java/util/concurrent/atomic/AtomicReferenceFieldUpdater.newUpdater",
    "java/util/regex/Pattern$Node.study",
    "jdk/internal/access/SharedSecrets.getJavaLangAccess",
};

/// These ask whether it is build time only to choose between two ways to one result.
constexpr NamePattern intrinsicOwners[] = {
    "java/lang/StringCoding", "java/lang/StringLatin1", "java/lang/StringUTF16",
    "java/math/BigInteger",   "java/util/Arrays",       "jdk/internal/util/ArraysSupport"};

} // namespace

bool PureCode::allowsNative(const Method &native, const Method &caller) {
  if (isNamed(native, "jaot/abi/Intrinsics.isOpenWorld"))
    return true;
  if (isNamed(native, "jaot/abi/Intrinsics.isBuildTime"))
    return isAmong(caller, intrinsicOwners);
  auto [entry, isNew] = allowed.try_emplace(&native);
  if (isNew)
    entry->second = isAmong(native, pureNatives);
  return entry->second;
}

bool PureCode::trusts(const Method &method) {
  auto [entry, isNew] = trusted.try_emplace(&method);
  if (isNew)
    entry->second = isAmong(method, trustedMethods);
  return entry->second;
}

bool PureCode::holdsConstantArray(const Field &field) {
  if (!field.is(AccFinal) || !field.descriptor.starts_with("["))
    return false;
  StringRef owner = field.owner->name;
  // An enum gives out only copies of the array of its constants.
  if (field.isStatic())
    return field.owner->is(AccEnum) && field.is(AccSynthetic) && field.is(AccPrivate);
  return owner == "java/lang/String" || owner == "java/math/BigInteger" ||
         owner.starts_with("java/util/ImmutableCollections$");
}

void PureCode::admit(Method &method) {
  if (admitted.insert(&method).second)
    onAdmitted(method);
}

} // namespace jaot::jdk
