#include "jdk/Jdk.h"

#include "jdk/BuildTimeNatives.h"
#include "jdk/Intrinsics.h"
#include "jdk/MainMethod.h"
#include "jdk/ModulePath.h"
#include "llvm/Support/SaveAndRestore.h"

namespace jaot::jdk {

Jdk::Jdk(ClassPath &classPath, const Target &buildTarget)
    : program(classPath), intrinsicsByName(makeIntrinsics()) {
  target = buildTarget;
  program.setHooks(*this);
  defineBuildTimeNatives(world);
  interpreter.defineNative("jaot/boot/Target.isAarch64",
                           [this](ArrayRef<Value>) { return target.isAArch64(); });
  if (target.debugLevel != DebugLevel::Variables)
    interpreter.purityRules = &pureCode;
  reachability.addHooks(mirrors);
  reachability.addHooks(nativeMethods);
  reachability.addHooks(cutPoints);
  reachability.addHooks(constantHandles);
  reachability.addHooks(gates);
  reachability.addHooks(managedBeans);
  reachability.addHooks(deferredStatics);
  reachability.addHooks(finalizers);
  reachability.addHooks(reflection);
  reachability.addHooks(handles);
}

void Jdk::editFile(ClassFile &file, Origin origin) {
  if (origin == Origin::Support)
    patches.renamePatches(file);
}

void Jdk::editClass(Class &type) {
  patches.apply(type);
  nativeMethods.addBodies(type);
  deferredStatics.splitInitializer(type);
  markBoxing(type);
}

llvm::Error Jdk::setMainClass(StringRef name) {
  llvm::Expected<Class &> type = bindMainMethod(program, name);
  if (!type)
    return type.takeError();
  reflection.setMainClass(*type);
  start = type->findMethod("<start>");
  return llvm::Error::success();
}

llvm::Error Jdk::setMainModule(StringRef launch) {
  llvm::Expected<std::string> name = findMainClassOf(world, launch);
  return name ? setMainClass(*name) : name.takeError();
}

void Jdk::openToHost(Container &container) {
  std::vector<std::string> files;
  container.list(files);
  llvm::sort(files);
  for (StringRef name : classNamesIn(files))
    if (Class *type = program.load(toModifiedUtf8(name)).target;
        type && type->origin == Origin::Application)
      reflection.openToHost(*type);
}

void Jdk::requireInitialized(Class &type) {
  if (!interpreter.initialize(type))
    failInstallation(type.name +
                     " cannot be initialised at build time: " + interpreter.whyRunTime(type));
}

llvm::Error Jdk::boot(ArrayRef<std::string> rootModules) {
  defineModulePathNatives(world, llvm::join(rootModules, ","));
  llvm::SaveAndRestore booting(interpreter.isBooting, true);
  // The initialiser stores zeros, for the JVM to overwrite.
  constexpr StringRef constants = "jdk/internal/misc/UnsafeConstants";
  requireInitialized(program.requireClass(constants));
  heap.setStatic(program.requireField(constants, "ADDRESS_SIZE0"), 8);
  heap.setStatic(program.requireField(constants, "PAGE_SIZE"), 4096);
  heap.setStatic(program.requireField(constants, "UNALIGNED_ACCESS"), true);
  // ReflectionFactory takes it for granted that AccessibleObject came first.
  for (StringRef name : {"java/lang/String", "java/lang/System", "java/lang/Class",
                         "java/lang/reflect/AccessibleObject"})
    requireInitialized(program.requireClass(name));

  llvm::Expected<Value> loader =
      interpreter.run(program.requireMethod("jaot/boot/Boot", "run"), {});
  if (!loader && !program.classPath().modulePath().empty())
    return llvm::createStringError("the modules do not resolve: " + toString(loader.takeError()));
  if (!loader)
    failInstallation("it does not boot: " + toString(loader.takeError()));
  mirrors.setApplicationLoader(*loader->asObject());
  program.classPath().admitModules();
  return llvm::Error::success();
}

std::vector<Method *> Jdk::addRoots() {
  std::vector<Method *> roots;
  for (StringRef name : patches.entryClasses())
    for (Method *method : program.requireClass(name).methods)
      if (!method->cEntry.empty() &&
          !method->cEntry.starts_with(target.isLibrary() ? "jaot_java_main" : "jaot_java_library_"))
        roots.push_back(method);
  for (unsigned i = 0; i < ir::helperCount; ++i)
    roots.push_back(&helper(static_cast<ir::Helper>(i)));
  for (Method *root : roots) {
    requireInitialized(*root->owner);
    reachability.addMethod(*root, root->cEntry.empty() ? "compiled code calls it"
                                                       : "the runtime calls it");
  }
  for (const ExportedFunction &function : exports.functions) {
    requireInitialized(*function.stub->owner);
    reachability.addMethod(*function.stub, "the library exports it");
    roots.push_back(function.stub);
  }
  reachability.addInstantiated(program.requireClass("[Ljava/lang/Object;"),
                               "array classes that are made at run time copy it");
  return roots;
}

Method &Jdk::helper(ir::Helper helper) {
  constexpr std::pair<StringRef, StringRef> names[ir::helperCount] = {
      {"jaot/exceptions/Faults", "throwNullPointer"},
      {"jaot/exceptions/Faults", "throwDivideByZero"},
      {"jaot/exceptions/Faults", "throwIndexOutOfBounds"},
      {"jaot/exceptions/Faults", "throwClassCast"},
      {"jaot/exceptions/Faults", "throwArrayStore"},
      {"jaot/exceptions/Faults", "throwIncompatibleReceiver"},
      {"jaot/exceptions/Faults", "throwNoClassDef"},
      {"jaot/exceptions/Faults", "throwStackOverflow"},
      {"jaot/objects/Allocation", "newInstance"},
      {"jaot/objects/Allocation", "newArray"},
      {"jaot/objects/Allocation", "newMultiArray"},
      {"jaot/threads/Monitors", "enter"},
      {"jaot/threads/Monitors", "exit"},
      {"jaot/objects/ClassInitialization", "initialize"},
  };
  auto [owner, name] = names[static_cast<size_t>(helper)];
  return program.requireMethod(owner, name);
}

Field &Jdk::initializedFlag() { return program.requireField("java/lang/Class", "initialized"); }

Field &Jdk::referent() { return program.requireField("java/lang/ref/Reference", "referent"); }

const ir::Intrinsic *Jdk::findIntrinsic(const Method &method) {
  auto [entry, isNew] = intrinsics.try_emplace(&method, nullptr);
  if (isNew)
    if (auto found = intrinsicsByName.find(method.fullName()); found != intrinsicsByName.end())
      entry->second = &found->second;
  return entry->second;
}

} // namespace jaot::jdk
