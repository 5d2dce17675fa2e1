#include "jdk/Exports.h"

#include "jdk/MainMethod.h"
#include "llvm/ADT/StringExtras.h"
#include <dlfcn.h>

namespace jaot::jdk {

using enum Opcode;

constexpr StringRef helpers = "jaot/foreign/Exports";
constexpr StringRef stringType = "Ljava/lang/String;";

static bool isArrayOfNumbers(StringRef descriptor) {
  return descriptor.size() == 2 && descriptor[0] == '[';
}

/// The first type in the signature that C has no form for, or the empty string.
static StringRef foreignTypeIn(const Method &method) {
  Signature signature(method.descriptor);
  signature.parameters.push_back(signature.result);
  for (StringRef type : signature.parameters)
    if (type.size() != 1 && type != stringType && !isArrayOfNumbers(type))
      return type;
  return "";
}

static std::string asIdentifier(StringRef text) {
  std::string identifier;
  for (char c : text)
    identifier += llvm::isAlnum(c)   ? std::string(1, c)
                  : llvm::isASCII(c) ? "_"
                                     : "_" + llvm::toHex(StringRef(&c, 1));
  return identifier;
}

static SmallVector<Method *> exportable(const Class &type, StringRef name) {
  return SmallVector<Method *>(llvm::make_filter_range(type.methods, [&](Method *each) {
    return each->info && each->isStatic() && !each->is(AccSynthetic) &&
           (name.empty() ? each->is(AccPublic) : each->name == name);
  }));
}

static std::string defaultName(const Method &method) {
  StringRef owner = method.owner->name;
  std::string name = (owner.substr(owner.rfind('/') + 1) + "_" + method.name).str();
  if (exportable(*method.owner, method.name).size() > 1)
    for (StringRef type : Signature(method.descriptor).parameters)
      name += "_" + (type == stringType
                         ? "String"
                         : keywordOf(kindOf(type.take_back())) + (type.size() == 2 ? "s" : ""))
                        .str();
  return asIdentifier(name);
}

/// The library's own calls would go to such a function. This process has libc, libm and zlib.
static bool isTaken(const std::string &name) {
  return dlsym(RTLD_DEFAULT, name.c_str()) || name == "main" ||
         llvm::any_of(std::array{"_", "jaot_", "GC_", "JNI_", "ffi_"},
                      [&](StringRef prefix) { return StringRef(name).starts_with(prefix); });
}

llvm::Error Exports::add(StringRef request) {
  auto [name, givenName] = request.split('=');
  auto refuse = [&](const Twine &cause) {
    return llvm::createStringError("--export '" + request + "': " + cause);
  };
  bool namesClass = !name.contains('.') || program.load(internalName(toModifiedUtf8(name)));
  auto [className, methodName] = namesClass ? std::pair(name, StringRef()) : name.rsplit('.');
  llvm::Expected<Class &> type = loadNamedClass(program, "class", className);
  if (!type)
    return refuse(toString(type.takeError()));
  SmallVector<Method *> methods = exportable(*type, toModifiedUtf8(methodName));
  std::string misfit;
  llvm::erase_if(methods, [&](Method *method) {
    StringRef foreign = foreignTypeIn(*method);
    if (foreign.empty())
      return false;
    misfit = toUtf8(quoted(*method) + " has no form in C, because of " + sourceName(foreign));
    warnings.push_back(misfit + "; call it through JNI");
    return true;
  });
  if (methods.empty())
    return refuse(!misfit.empty() ? misfit + "; only primitives, their arrays and String have one"
                  : namesClass    ? "the class has no public static method"
                                  : "the class has no such static method");
  if (request.contains('=') &&
      (methods.size() != 1 || givenName.empty() || asIdentifier(givenName) != givenName ||
       llvm::isDigit(givenName[0])))
    return refuse("the name after '=' must be a C identifier, for exactly one method");
  for (Method *method : methods)
    if (llvm::Error error = add(*method, givenName))
      return refuse(toString(std::move(error)));
  return llvm::Error::success();
}

llvm::Error Exports::add(Method &method, StringRef givenName) {
  std::string name = givenName.empty() ? defaultName(method) : givenName.str();
  for (const ExportedFunction &other : functions)
    if (other.name == name)
      return other.method == &method ? llvm::Error::success()
                                     : llvm::createStringError("two methods would be called " +
                                                               name + "; rename one with '=name'");
  if (isTaken(name) || llvm::isDigit(name[0]))
    return llvm::createStringError("C or the runtime has a use for the name " + name +
                                   "; give another with '=name'");
  ExportedFunction exported{name,
                            &method,
                            &defineStub(method),
                            {},
                            method.result == Kind::Reference ? Kind::Long : method.result};
  Signature signature(method.descriptor);
  for (StringRef type : signature.parameters)
    exported.parameters.append(isArrayOfNumbers(type) ? 2 : 1,
                               type.size() == 1 ? kindOf(type) : Kind::Long);
  if (isArrayOfNumbers(signature.result))
    exported.parameters.push_back(Kind::Long);
  functions.push_back(std::move(exported));
  return llvm::Error::success();
}

static void convertFromWord(Assembler &code, StringRef type) {
  Kind kind = kindOf(type);
  if (kind == Kind::Reference)
    code.invoke(Invokestatic, helpers, "stringAt", "(J)" + stringType);
  else if (kind == Kind::Double)
    code.invoke(Invokestatic, "java/lang/Double", "longBitsToDouble", "(J)D");
  else if (kind != Kind::Long)
    code.op(L2i);
  if (kind == Kind::Float)
    code.invoke(Invokestatic, "java/lang/Float", "intBitsToFloat", "(I)F");
}

static void convertToWord(Assembler &code, Kind kind) {
  if (kind == Kind::Float)
    code.invoke(Invokestatic, "java/lang/Float", "floatToRawIntBits", "(F)I");
  if (kind == Kind::Void)
    code.op(Lconst0);
  else if (kind == Kind::Reference)
    code.invoke(Invokestatic, helpers, "giveString", "(" + stringType + ")J");
  else if (kind == Kind::Double)
    code.invoke(Invokestatic, "java/lang/Double", "doubleToRawLongBits", "(D)J");
  else if (kind != Kind::Long)
    code.op(I2l);
}

Method &Exports::defineStub(Method &method) {
  Assembler code = program.newAssembler();
  auto pushWord = [&](int32_t index) -> Assembler & {
    return code.load(Kind::Long, 0)
        .pushInt(index)
        .invoke(Invokestatic, "jaot/posix/Memory", "pointerAt", "(JI)J");
  };
  // An array is kept in the local with the number of its word, after the stub's own parameter.
  auto localOf = [](int32_t word) { return 2 + word; };
  Assembler::Label start = code.newLabel(), end = code.newLabel();
  code.bind(start);
  Signature signature(method.descriptor);
  SmallVector<int32_t> arrays;
  int32_t word = 0;
  for (StringRef type : signature.parameters) {
    if (!isArrayOfNumbers(type)) {
      convertFromWord(pushWord(word++), type);
      continue;
    }
    pushWord(word + 1)
        .invoke(Invokestatic, helpers, "checkLength", "(J)I")
        .newArray(kindOf(type.drop_front()));
    pushWord(word).invoke(Invokestatic, helpers, "copyIn",
                          "(Ljava/lang/Object;J)Ljava/lang/Object;");
    code.type(Checkcast, type).op(Dup).store(Kind::Reference, localOf(word));
    arrays.push_back(std::exchange(word, word + 2));
  }
  code.invoke(Invokestatic, method.owner->name, method.name, method.descriptor);
  for (int32_t array : arrays) {
    code.load(Kind::Reference, localOf(array));
    pushWord(array).invoke(Invokestatic, helpers, "copyBack", "(Ljava/lang/Object;J)V");
  }
  if (isArrayOfNumbers(signature.result))
    pushWord(word).invoke(Invokestatic, helpers, "giveArray", "(Ljava/lang/Object;J)J");
  else
    convertToWord(code, method.result);
  code.returnValue(Kind::Long);
  code.bind(end).handler(start, end, end, "");
  code.invoke(Invokestatic, helpers, "fail", "(Ljava/lang/Throwable;)J").returnValue(Kind::Long);
  Method &stub = program.defineMethod(program.requireClass(helpers), AccStatic,
                                      "<export " + Twine(functions.size()) + ">", "(J)J", code);
  stub.checksStack = false;
  return stub;
}

static StringRef cTypeOf(StringRef descriptor) {
  constexpr StringRef names[] = {"void",    "bool",    "int8_t", "uint16_t", "int16_t",
                                 "int32_t", "int64_t", "float",  "double"};
  return names[static_cast<size_t>(kindOf(descriptor.take_back()))];
}

static std::string declarationOf(const ExportedFunction &function) {
  Signature signature(function.method->descriptor);
  std::vector<std::string> parameters;
  for (StringRef type : signature.parameters)
    parameters.push_back(
        type == stringType ? "const char *"
                           : (cTypeOf(type) + (isArrayOfNumbers(type) ? " *, size_t" : "")).str());
  if (isArrayOfNumbers(signature.result))
    parameters.emplace_back("size_t *");
  std::string result =
      signature.result == stringType
          ? "char *"
          : (cTypeOf(signature.result) + (isArrayOfNumbers(signature.result) ? " *" : " ")).str();
  return result + function.name + "(" +
         (parameters.empty() ? "void" : llvm::join(parameters, ", ")) + ");";
}

std::string Exports::header(StringRef library) const {
  std::string guard = "JAOT_" + StringRef(asIdentifier(library)).upper() + "_H";
  std::string text =
      R"(/* Written by jaot. Any thread may call these functions, and the first call starts Java.
 *
 * A string is in UTF-8. An array is a pointer and a length, and what Java changes in it is copied
 * back. NULL stands for null. A string or an array that is returned is the caller's, to free(); the
 * length of the array goes to the last parameter. For JNI_CreateJavaVM, include the JDK's jni.h. */

#ifndef )" +
      guard + "\n#define " + guard + R"(

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An exception is printed and ends the process, unless there is a handler. That gets the stack
 * trace, on the calling thread, and the function then returns zero. */
void jaot_set_exception_handler(void (*handler)(const char *trace));
)";
  for (const ExportedFunction &function : functions) {
    std::string java = toUtf8(StringRef(quoted(*function.method)).trim('\''));
    // Nothing in a name may end the comment.
    llvm::replace(java, '*', '_');
    text += "\n/* " + java + " */\n" + declarationOf(function) + "\n";
  }
  return text + "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n";
}

} // namespace jaot::jdk
