#include "keep/Opening.h"

#include "jdk/JniLibraries.h"
#include "jdk/NativeMethods.h"
#include "metadata/NameTable.h"

namespace jaot::keep {

namespace {

struct Sign {
  NamePattern method;
  StringRef action;
};

constexpr StringRef introspects = "uses classes by their names or properties";
constexpr StringRef resolves = "finds classes by their descriptors";
constexpr StringRef scans = "can list the class path";

/// These count wherever they are called from.
constexpr Sign reached[] = {
    {"jaot/jni/Functions.dispatch", "loads a native library"},
    {"sun/misc/Unsafe.allocateInstance", "makes objects of any class"},
    {"sun/rmi/server/Util.createProxy", "exports a remote object"},
};

constexpr NamePattern definers[] = {
    "java/lang/ClassLoader.defineClass0", "java/lang/ClassLoader.defineClass1",
    "java/lang/ClassLoader.defineClass2", "jdk/internal/misc/Unsafe.defineClass0"};

/// Only the interpreter and its linker can do these, so they open even a build of declared
/// reflection. The JDK compiles a style sheet to classes.
constexpr Sign interpreted[] = {
    {"com/sun/org/apache/xalan/internal/xsltc/trax/TemplatesImpl.defineTransletClasses",
     "runs a style sheet"},
    {"jaot/bootstrap/CompiledSite", "needs a bootstrap method"},
    {"java/lang/invoke/ConstantBootstraps", "needs a bootstrap method"},
    {"java/lang/invoke/InnerClassLambdaMetafactory.buildCallSite", "needs a bootstrap method"},
    {"java/lang/invoke/MethodHandleProxies.asInterfaceInstance", "makes a class for a handle"},
};

/// These count only if the program calls them. Rules.cpp has what the JDK's own calls need.
constexpr Sign called[] = {
    {"java/beans/EventHandler.create", introspects},
    {"java/beans/Expression.<init>", introspects},
    {"java/beans/Introspector.getBeanInfo", introspects},
    {"java/beans/PropertyDescriptor.<init>", introspects},
    {"java/beans/Statement.<init>", introspects},
    {"java/beans/XMLDecoder.<init>", introspects},
    {"java/beans/XMLEncoder.<init>", introspects},
    {"java/security/Provider.<init>", introspects},
    {"java/security/Provider.configure", "can use a PKCS#11 token"},
    {"javax/management/MBeanServer.createMBean", introspects},
    {"javax/management/MBeanServer.registerMBean", introspects},
    {"javax/management/StandardMBean.<init>", introspects},
    {"jdk/jfr/EventFactory.create", introspects},
    {"jdk/jfr/EventType.getEventType", introspects},
    {"jdk/jfr/FlightRecorder.addPeriodicEvent", introspects},
    {"jdk/jfr/FlightRecorder.register", introspects},
    {"java/lang/constant/ClassDesc.resolveConstantDesc", resolves},
    {"java/lang/constant/MethodTypeDesc.resolveConstantDesc", resolves},
    {"java/lang/invoke/MethodType.fromMethodDescriptorString", resolves},
    {"java/lang/ClassLoader.getResources", scans},
    {"java/lang/ClassLoader.getSystemResources", scans},
    {"java/lang/ClassLoader.resources", scans},
    {"java/lang/module/ModuleReader.list", scans},
    {"java/net/JarURLConnection.getJarFile", scans},
    {"java/security/CodeSource.getLocation", scans},
};

bool isOfProgram(const Method &method) { return method.owner->origin == Origin::Application; }

} // namespace

Opening::Opening(const World &world, const Target &target) : world(world) {
  if (target.obstacleToJniLibraries.empty())
    world.events.onEveryMethod([this](Method &method) {
      if (jdk::lacksBody(method) && jdk::needsJniLibrary(*method.owner))
        note(&method, "needs a native library of the JDK");
    });
  watchJdk();
  watchProgram();
}

void Opening::watchJdk() {
  Events &events = world.events;
  for (const Sign &sign : reached)
    events.onMethod(sign.method, [this, &sign](Method &method) { note(&method, sign.action); });
  for (NamePattern each : definers)
    events.onMethod(each, [this](Method &method) {
      constexpr StringRef action = "can define classes";
      if (definer.empty())
        definer = describe(&method, action);
      note(&method, action);
    });
  events.onMethod("java/io/ObjectInputStream.readClassDesc",
                  [this](Method &) { readsObjects = true; });
  for (const Sign &sign : interpreted)
    events.onMethod(sign.method,
                    [this, &sign](Method &method) { open(describe(&method, sign.action)); });
}

void Opening::watchProgram() {
  Events &events = world.events;
  for (const Sign &sign : called)
    events.onCall(sign.method, [this, &sign](Method &caller, ir::Instruction &) {
      if (isOfProgram(caller))
        note(&caller, sign.action);
    });
  events.onCall("java/util/ServiceLoader.load*", [this](Method &caller, ir::Instruction &call) {
    bool takesLayer = call.method->descriptor.starts_with("(Ljava/lang/ModuleLayer;");
    if (isOfProgram(caller) && call.method->isStatic() &&
        !call.operand(takesLayer ? 1 : 0)->isConstant())
      note(&caller, "loads a service that is not a constant");
  });
  events.onEveryInstruction([this](Method &method, ir::Instruction &instruction) {
    if (Object *constant = instruction.constantObject();
        isOfProgram(method) && world.heap.isString(constant) && firstReason.empty()) {
      std::string text = world.heap.textOf(*constant);
      if (text == "java.class.path" || text == "jdk.module.path")
        note(&method, scans);
      else if (StringRef(text).ends_with(".class"))
        note(&method, "names class files");
      else if (StringRef(text).starts_with("jrt:"))
        note(&method, "can read the JDK's modules");
    }
  });
}

void Opening::start(ReflectMode newMode, const Class *mainClass) {
  mode = newMode;
  if (mode == ReflectMode::All)
    open("of --reflect=all");
  if (mainClass)
    findSystemLoader(*mainClass);
}

/// No code names the class that java.system.class.loader does. To search the whole class path for
/// one would slow every build, and open it for any library that has a loader.
void Opening::findSystemLoader(const Class &mainClass) {
  constexpr StringRef descriptor = "(Ljava/lang/ClassLoader;)V";
  ClassPath &classPath = world.program.classPath();
  for (StringRef name : classNamesIn(classPath.listApplication())) {
    if (name.take_front(name.rfind('/') + 1).rtrim('/') != mainClass.packageName())
      continue;
    std::optional<Resource> file =
        llvm::expectedToOptional(classPath.findClass(name)).value_or(std::nullopt);
    Class *type =
        file && file->bytes.contains(descriptor) ? world.program.load(name).target : nullptr;
    Method *constructor = type ? type->findMethod("<init>", descriptor) : nullptr;
    if (constructor && constructor->is(AccPublic) && type->is(AccPublic) &&
        type->isSubtypeOf(world.program.requireClass("java/lang/ClassLoader")))
      note(nullptr, binaryName(name) + " can be the system class loader");
  }
}

/// Names the nearest method of the program that led to this one.
std::string Opening::describe(const Method *method, const Twine &action) const {
  if (!method)
    return action.str();
  Cause cause = *method;
  while (!cause.root && !(cause.method && isOfProgram(*cause.method) && cause.method->owner->file))
    cause = world.reachability.causeOf(cause);
  const Method &named = cause.method ? *cause.method : *method;
  return toUtf8((binaryName(named.owner->name) + "." + named.name + " " + action).str());
}

void Opening::note(const Method *method, const Twine &action) {
  if (mode != ReflectMode::Declared && firstReason.empty())
    open(describe(method, action));
}

void Opening::open(std::string why) {
  if (firstReason.empty())
    firstReason = std::move(why);
  if (!world.isOpen())
    world.reachability.abandon();
}

std::vector<std::string> Opening::warnings() const {
  if (world.isOpen() || definer.empty())
    return {};
  return {definer + ", which throws LinkageError under --reflect=declared"};
}

} // namespace jaot::keep
