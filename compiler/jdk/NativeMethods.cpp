#include "jdk/NativeMethods.h"

#include "jdk/JniLibraries.h"
#include "model/NamePattern.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include <map>

namespace jaot::jdk {

using enum Opcode;

constexpr StringRef bindingClass = "jaot/jni/Binding";
constexpr StringRef bindingType = "Ljaot/jni/Binding;";
constexpr StringRef envClass = "jaot/jni/Env";

/// A class file can't declare a name with a semicolon, so this clashes with no member of the class.
static std::string hiddenName(StringRef purpose, const Method &native) {
  return (purpose + ";" + native.name + native.descriptor).str();
}

/// A reference goes to C as a word.
static StringRef cTypeOf(StringRef descriptor) {
  return kindOf(descriptor) == Kind::Reference ? "J" : descriptor;
}

/// Leaves the address of the C function on the stack. A static field caches the method's Binding.
static void pushFunction(Program &program, Assembler &code, Method &native) {
  StringRef owner = native.owner->name;
  StringRef cache = program.save(hiddenName("binding", native));
  program.addField(*native.owner, AccPrivate | AccStatic | AccVolatile, cache, bindingType);
  Assembler::Label isCached = code.newLabel();
  code.field(Getstatic, owner, cache, bindingType).jump(Ifnonnull, isCached);
  code.pushClass(owner).pushString(native.name).pushString(native.descriptor);
  code.invoke(Invokestatic, bindingClass, "of",
              "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;)" + bindingType);
  code.field(Putstatic, owner, cache, bindingType);
  code.bind(isCached).field(Getstatic, owner, cache, bindingType);
  code.pushString(quoted(native));
  code.invoke(Invokevirtual, bindingClass, "function", "(Ljava/lang/String;)J");
}

/// Takes that address, calls it in a new frame of local references, and returns. The signature is
/// known here, so LLVM lays the arguments out, for a trampoline that jumps to the function.
static void callFunction(Program &program, Assembler &code, Method &native) {
  Signature signature(native.descriptor);
  unsigned env = native.parameterSlots, mark = env + 1;
  code.invoke(Invokestatic, envClass, "current", "()L" + envClass + ";")
      .store(Kind::Reference, env);
  code.load(Kind::Reference, env).pushInt(1 + signature.parameters.size());
  code.invoke(Invokevirtual, envClass, "enter", "(I)J").store(Kind::Long, mark);
  code.invoke(Invokestatic, envClass, "aim", "(J)J");

  auto pass = [&](function_ref<void()> push) {
    code.load(Kind::Reference, env);
    push();
    code.invoke(Invokevirtual, envClass, "pass", "(Ljava/lang/Object;)J");
  };
  if (native.isStatic())
    pass([&] { code.pushClass(native.owner->name); });
  unsigned slot = 0;
  for (Kind kind : native.parameters) {
    if (kind == Kind::Reference)
      pass([&] { code.load(kind, slot); });
    else
      code.load(kind, slot);
    slot += slotsOf(kind);
  }

  std::string descriptor = "(JJ";
  for (StringRef parameter : signature.parameters)
    descriptor += cTypeOf(parameter);
  descriptor += ")" + cTypeOf(signature.result).str();
  Method &trampoline =
      program.addMethod(*native.owner, AccPrivate | AccStatic | AccNative,
                        program.save(hiddenName("call", native)), program.save(descriptor));
  trampoline.cFunction = "jaot_jni_call";
  code.invoke(Invokestatic, native.owner->name, trampoline.name, descriptor);

  unsigned result = mark + 2;
  Kind kind = kindOf(cTypeOf(signature.result));
  if (kind != Kind::Void)
    code.store(kind, result);
  code.load(Kind::Reference, env);
  if (native.result == Kind::Reference) {
    code.load(kind, result).load(Kind::Long, mark);
    code.invoke(Invokevirtual, envClass, "leaveWith", "(JJ)Ljava/lang/Object;");
    code.type(Checkcast, classNameOf(signature.result));
  } else {
    code.load(Kind::Long, mark).invoke(Invokevirtual, envClass, "leave", "(J)V");
    if (kind != Kind::Void)
      code.load(kind, result);
    // Any jboolean but zero is true.
    if (kind == Kind::Boolean)
      code.op(Ineg).pushInt(31).op(Iushr);
  }
  code.returnValue(native.result);
}

void addJniBodies(Program &program, Class &type) {
  for (size_t i = 0, declared = type.methods.size(); i < declared; ++i) {
    Method &method = *type.methods[i];
    if (!method.is(AccNative))
      continue;
    Assembler code = program.newAssembler();
    pushFunction(program, code, method);
    callFunction(program, code, method);
    program.setBody(method, code);
  }
}

/// The analysis reaches these natives, but a test that it can't fold guards every call.
static bool isNeverCalled(const Method &native) {
  constexpr NamePattern guarded[] = {
      // jaot reports the feature as absent, and the JDK asks first.
      "com/sun/management/internal/Flag.setDoubleValue",
      "com/sun/management/internal/Flag.setLongValue",
      "jdk/internal/misc/Unsafe.writeback*",
      "sun/management/ThreadImpl.getThreadAllocatedMemory*",
      "sun/management/ThreadImpl.getTotalThreadAllocatedMemory",
      "sun/management/ThreadImpl.setThreadAllocatedMemoryEnabled0",
      "sun/management/VMManagementImpl.getTotalCompileTime",
      // It completes the member names that HotSpot makes. Those of jaot are whole.
      "java/lang/invoke/MethodHandleNatives.expand",
      // These are for Windows and macOS.
      "sun/security/krb5/Config.getWindowsDirectory",
      "sun/security/krb5/Credentials.acquireDefaultNativeCreds",
      "sun/security/krb5/SCDynamicStoreConfig",
  };
  return isAmong(native, guarded);
}

/// Patches, intrinsics and hooks all give bodies, so this looks at the one that the native ended
/// with.
bool lacksBody(const Method &method) {
  return method.owner->origin == Origin::Jdk && method.is(AccNative) && !method.body.code &&
         method.body.pool &&
         llvm::any_of(method.body.pool->constants.entries, [](const Constant &constant) {
           return constant.text == "java/lang/UnsatisfiedLinkError";
         });
}

static StringRef versionOfJdk(Program &program) {
  const Field &field = program.requireField("java/lang/VersionProps", "java_version");
  std::optional<StringRef> index = findAttribute(field.info->attributes, "ConstantValue");
  return index ? field.owner->file->constants.text(llvm::support::endian::read16be(index->data()))
               : "25";
}

std::vector<std::string> warnOfMissingNatives(Program &program, const Reachability &reachability,
                                              const Target &target) {
  std::map<StringRef, std::vector<std::string>> namesByModule;
  for (const Method *method : reachability.methods())
    if (lacksBody(*method) && !isNeverCalled(*method))
      namesByModule[method->owner->module].push_back(binaryName(method->owner->name) + "." +
                                                     method->name.str());
  std::vector<std::string> messages;
  for (auto &[module, names] : namesByModule) {
    // java.desktop can bring hundreds.
    constexpr size_t mostNamed = 8;
    llvm::sort(names);
    names.erase(llvm::unique(names), names.end());
    std::string list = llvm::join(ArrayRef(names).take_front(mostNamed), ", ");
    if (names.size() > mostNamed)
      list += " and " + llvm::utostr(names.size() - mostNamed) + " more";
    StringRef obstacle = target.obstacleToJniLibraries.empty()
                             ? "a build with --reflect=declared does not embed them"
                             : target.obstacleToJniLibraries;
    if (!nativeFilesOf(module).empty())
      list += ("; these are in the JDK's JNI libraries, and " + obstacle).str();
    messages.push_back(
        ("the program can reach natives of " + module + " in JDK " + versionOfJdk(program) +
         " that jaot has no body for, so a call throws UnsatisfiedLinkError: " + list)
            .str());
  }
  return messages;
}

} // namespace jaot::jdk
