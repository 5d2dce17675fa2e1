#include "jdk/MainMethod.h"

namespace jaot::jdk {

constexpr StringRef withArguments = "([Ljava/lang/String;)V";

static Method *findMain(Program &program, Class &type) {
  for (StringRef descriptor : {withArguments, StringRef("()V")})
    if (Method *main = program.lookUpMethod(type, "main", descriptor);
        main && !main->is(AccPrivate))
      return main;
  return nullptr;
}

llvm::Expected<Class &> loadNamedClass(Program &program, StringRef role, StringRef shown) {
  std::string name = toModifiedUtf8(shown);
  llvm::replace(name, '.', '/');
  Resolved<Class> type = program.load(name);
  if (!program.errors().empty())
    return llvm::createStringError(program.errors().front());
  if (type)
    return *type;
  if (type.error->className == "java/lang/NoClassDefFoundError" && type.error->message == name)
    return llvm::createStringError(role + " '" + shown + "' was not found on the class path");
  return llvm::createStringError(role + " '" + shown + "' cannot be loaded: " +
                                 binaryName(type.error->className) + ": " + type.error->message);
}

llvm::Expected<Class &> bindMainMethod(Program &program, StringRef mainClassName) {
  llvm::Expected<Class &> type = loadNamedClass(program, "main class", mainClassName);
  if (!type)
    return type;
  auto refuse = [&](StringRef cause) {
    return llvm::createStringError("class '" + mainClassName + "' " + cause);
  };
  Method *main = findMain(program, *type);
  if (!main)
    return refuse("has no main method");

  Assembler code = program.newAssembler();
  if (!main->isStatic()) {
    Method *constructor = type->findMethod("<init>", "()V");
    if (type->is(AccAbstract))
      return refuse("is abstract, and its main method is not static");
    if (!constructor || constructor->is(AccPrivate))
      return refuse("has an instance main method, but no constructor without parameters that is "
                    "not private");
    code.type(Opcode::New, type->name)
        .op(Opcode::Dup)
        .invoke(Opcode::Invokespecial, type->name, "<init>", "()V");
  }
  code.loadParameters(main->descriptor)
      .invoke(main->isStatic() ? Opcode::Invokestatic : Opcode::Invokevirtual, type->name, "main",
              main->descriptor)
      .op(Opcode::Return);
  // A method of the main class, so that the call initialises it even if main is inherited.
  Method &start = program.defineMethod(*type, AccStatic, "<start>", withArguments, code);

  Assembler call = program.newAssembler();
  call.loadParameters(withArguments)
      .invoke(Opcode::Invokestatic, type->name, start.name, withArguments)
      .op(Opcode::Return);
  program.setBody(program.requireMethod("jaot/abi/Intrinsics", "callMain"), call);

  Assembler name = program.newAssembler();
  name.pushString(binaryName(type->name)).op(Opcode::Areturn);
  program.setBody(program.requireMethod("jaot/abi/Intrinsics", "mainClassName"), name);
  return type;
}

} // namespace jaot::jdk
