#include "keep/JniRules.h"

#include "classfile/ByteReader.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot::keep {

constexpr StringRef boxMembers = "<init> valueOf value TYPE booleanValue charValue";

/// What C code commonly uses of the JDK. A method of an interface serves for all that implement it.
constexpr std::pair<StringRef, StringRef> commonMembers[] = {
    {"java/lang/Object", "<init> equals getClass hashCode notify notifyAll toString wait"},
    {"java/lang/Class", "getClassLoader getComponentType getName getSimpleName isArray"},
    {"java/lang/ClassLoader", "loadClass"},
    {"java/lang/Enum", "name ordinal"},
    {"java/lang/String", "<init> charAt concat getBytes intern length toCharArray"},
    {"java/lang/StringBuilder", "<init> append"},
    {"java/lang/System", "gc getProperty identityHashCode"},
    {"java/lang/Thread", "currentThread getContextClassLoader getName interrupt isInterrupted"},
    {"java/lang/Throwable", "addSuppressed getCause getLocalizedMessage getMessage getStackTrace "
                            "initCause printStackTrace"},
    {"java/lang/Number", "byteValue shortValue intValue longValue floatValue doubleValue"},
    {"java/lang/Boolean", boxMembers},
    {"java/lang/Byte", boxMembers},
    {"java/lang/Character", boxMembers},
    {"java/lang/Short", boxMembers},
    {"java/lang/Integer", boxMembers},
    {"java/lang/Long", boxMembers},
    {"java/lang/Float", boxMembers},
    {"java/lang/Double", boxMembers},
    {"java/lang/Runnable", "run"},
    {"java/lang/Iterable", "iterator"},
    {"java/io/File", "<init> getAbsolutePath getPath"},
    {"java/io/FileDescriptor", "<init> fd"},
    {"java/io/InputStream", "close read"},
    {"java/io/OutputStream", "close flush write"},
    {"java/nio/Buffer", "address array arrayOffset capacity hasArray limit position remaining"},
    {"java/nio/ByteBuffer", "allocate allocateDirect array limit order position wrap"},
    {"java/util/Iterator", "hasNext next"},
    {"java/util/Collection", "add clear contains isEmpty size toArray"},
    {"java/util/List", "add get set"},
    {"java/util/Set", ""},
    {"java/util/Map", "containsKey entrySet get keySet put size values"},
    {"java/util/Map$Entry", "getKey getValue"},
    {"java/util/ArrayList", "<init>"},
    {"java/util/LinkedList", "<init>"},
    {"java/util/HashSet", "<init>"},
    {"java/util/HashMap", "<init>"},
    {"java/util/LinkedHashMap", "<init>"},
    {"java/util/TreeMap", "<init>"},
};

/// ThrowNew works for every exception of these.
constexpr StringRef commonPackages[] = {"java/io",  "java/lang",         "java/net",
                                        "java/nio", "java/nio/channels", "java/util"};

void JniRules::onMethod(Method &method) {
  if (method.owner->origin == Origin::Application && method.is(AccNative))
    newNatives.push_back(&method);
  loadsLibraries |= isNamed(method, "jaot/jni/Functions.dispatch");
}

void JniRules::onProgramCall(Method &caller, const Method &callee) {
  if (isAmong(callee, {"java/lang/System.load*", "java/lang/Runtime.load*"}))
    newLoaders.push_back(caller.owner);
}

static bool isSharedLibrary(StringRef file) {
  return file.ends_with(".so") || file.contains(".so.");
}

void JniRules::apply(ArrayRef<Class *> instantiated) {
  if (!loadsLibraries)
    return;
  if (!std::exchange(isStarted, true)) {
    keepCommonTypes();
    ClassPath &classPath = world.program.classPath();
    for (StringRef file : classPath.listApplication()) {
      // A damaged resource is for the code that embeds it to report.
      if (isSharedLibrary(file))
        if (auto copies = llvm::expectedToOptional(classPath.findApplicationResources(file)))
          for (const Resource &copy : *copies)
            keepNamedBy(LibraryStrings(copy.bytes));
    }
  }
  // JNI_OnLoad may register natives that the program never calls.
  for (Class *loader : std::exchange(newLoaders, {}))
    for (Method *method : loader->methods)
      if (method->is(AccNative) && method->info)
        newNatives.push_back(method);
  size_t knownBefore = known.size();
  for (Method *native : std::exchange(newNatives, {}))
    keepAround(*native);
  for (Class *type : std::exchange(hostClasses, {})) {
    open(type);
    for (Method *method : type->methods)
      if (method->is(AccPublic) && method->info)
        keepSignature(*method);
  }

  // GetObjectClass leads to subclasses, whose fields may hide those of the known class.
  if (known.size() != knownBefore)
    instantiatedDone = 0;
  for (Class *type :
       instantiated.drop_front(std::exchange(instantiatedDone, instantiated.size()))) {
    if (type->origin != Origin::Application || type->isArray() || type->isTemplate)
      continue;
    keepThrowable(*type);
    for (Class *super = type->super; super && super->super; super = super->super)
      if (known.contains(super))
        retention.describeWhole(*type);
  }
}

void JniRules::keepCommonTypes() {
  for (auto [name, members] : commonMembers) {
    Class &type = world.program.requireClass(name);
    known.insert(&type);
    retention.keepByName(type);
    retention.describeWhole(type);
    for (MemberKind kind : memberKinds)
      for (Member *member : declaredMembers(type, kind))
        if ((kind == MemberKind::Field || member->is(AccPublic)) &&
            llvm::is_contained(llvm::split(members, ' '), member->name))
          keepMember(*member, kind);
  }
  for (StringRef name : classNamesIn(world.program.classPath().listJdkModule("java.base")))
    if ((name.ends_with("Exception") || name.ends_with("Error")) &&
        llvm::is_contained(commonPackages, name.rsplit('/').first))
      if (Class *type = names.load(name); type && type->is(AccPublic))
        keepThrowable(*type);
}

/// The name of a member says little on its own, so its descriptor must be there too.
void JniRules::keepNamedBy(const LibraryStrings &library) {
  if (library.all().empty())
    return;
  for (StringRef name : names.classPathNamesWith(""))
    if (Class *type = library.contains(name) ? names.load(name) : nullptr)
      keepMembersNamedBy(library, *type);
  for (StringRef text : library.all()) {
    for (size_t start = text.find("java"); start != StringRef::npos;
         start = text.find("java", start + 1)) {
      StringRef name = text.drop_front(start).take_while(
          [](char c) { return llvm::isAlnum(c) || c == '/' || c == '$' || c == '_'; });
      if (Class *type = name.contains('/') ? world.program.load(name).target : nullptr)
        keepMembersNamedBy(library, *type);
    }
  }
}

void JniRules::keepMembersNamedBy(const LibraryStrings &library, Class &type) {
  known.insert(&type);
  retention.keepByName(type);
  retention.describeWhole(type);
  keepThrowable(type);
  if (type.origin == Origin::Application)
    retention.keep(type, ClassUse::Allocate);
  SmallVector<Class *, 8> owners(type.allInterfaces.begin(), type.allInterfaces.end());
  for (Class *super = &type; super; super = super->super)
    owners.push_back(super);
  for (Class *owner : owners)
    for (MemberKind kind : memberKinds)
      for (Member *member : declaredMembers(*owner, kind))
        // Some libraries put the descriptors of their own classes together at run time.
        if (library.contains(member->name) && (kind != MemberKind::Constructor || owner == &type) &&
            (owner->origin == Origin::Application || library.contains(member->descriptor)))
          keepMember(*member, kind);
}

void JniRules::keepAround(const Method &native) {
  // No package is under the unnamed one.
  StringRef package = native.owner->packageName();
  if (openTrees.insert(package).second)
    for (StringRef name : names.classPathNamesWith(package.empty() ? "" : (package + "/").str()))
      if (!package.empty() || !name.contains('/'))
        open(names.load(name));
  keepSignature(native);
}

void JniRules::keepSignature(const Method &method) {
  Signature signature(method.descriptor);
  signature.parameters.push_back(signature.result);
  for (StringRef descriptor : signature.parameters)
    keepPassed(world.program.loadDescriptor(descriptor).target);
  ByteReader thrown(findAttribute(method.info->attributes, "Exceptions").value_or(""));
  for (unsigned count = thrown.u2(); count > 0 && !thrown.truncated(); --count)
    keepPassed(names.load(method.owner->file->constants.text(thrown.u2())));
}

/// For a type in the signature of a method that C implements or calls.
void JniRules::keepPassed(Class *type) {
  while (type && type->isArray())
    type = type->component;
  if (!type || type->isPrimitive())
    return;
  if (type->origin == Origin::Application) {
    open(type);
    for (StringRef nested : names.classPathNamesWith((type->name + "$").str()))
      open(names.load(nested));
    return;
  }
  known.insert(type);
  retention.keepByName(*type);
  retention.describeWhole(*type);
  keepThrowable(*type);
  for (Member *method : declaredMembers(*type, MemberKind::Method))
    if (method->is(AccAbstract) && method->is(AccPublic))
      keepMember(*method, MemberKind::Method);
}

/// Keeps the constructors that ThrowNew uses, if this is an exception.
void JniRules::keepThrowable(Class &type) {
  if (!type.isSubtypeOf(world.program.requireClass("java/lang/Throwable")))
    return;
  retention.keepByName(type);
  retention.describe(type, MemberKind::Constructor);
  for (StringRef descriptor : {"()V", "(Ljava/lang/String;)V"})
    if (Method *constructor = type.findMethod("<init>", descriptor))
      retention.keepMember(*constructor, MemberKind::Constructor);
}

/// C code may run a constructor on an object from AllocObject.
void JniRules::keepMember(Member &member, MemberKind kind) {
  retention.keepMember(member, kind);
  if (kind == MemberKind::Constructor && member.owner->origin == Origin::Application)
    metadata.enableExactCall(static_cast<Method &>(member));
}

void JniRules::open(Class *type) {
  if (!type || type->origin != Origin::Application || !opened.insert(type).second)
    return;
  known.insert(type);
  retention.keepWhole(*type);
  for (Member *constructor : declaredMembers(*type, MemberKind::Constructor))
    keepMember(*constructor, MemberKind::Constructor);
}

} // namespace jaot::keep
