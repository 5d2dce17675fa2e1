// Loads and links classes lazily, as a JVM does (JVMS 5). There is one namespace for all of them.

#ifndef JAOT_MODEL_PROGRAM_H
#define JAOT_MODEL_PROGRAM_H

#include "classfile/Assembler.h"
#include "model/ModuleExports.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace jaot {

/// The target of a symbolic reference, or the error that its use throws.
template <typename T> struct Resolved {
  Resolved(T *target) : target(target) {}
  Resolved(const LinkError *error) : error(error) {}

  explicit operator bool() const { return target != nullptr; }
  T *operator->() const { return target; }
  T &operator*() const { return *target; }

  T *target = nullptr;
  const LinkError *error = nullptr;
};

/// How an invoke instruction calls. For a desugared site, `method` is static and takes the
/// receiver first.
struct CallTarget {
  Method *method;
  /// The class that the instruction names, if the receiver selects the method. Otherwise null.
  Class *receiver;
};

/// As a JVM's errors name it: "'void p.C.name(int)'".
std::string quoted(const Method &method);

/// JVMS 5.4.6. Null where selection fails.
Method *findSelection(const Class &receiver, Method &resolved);

/// How the class library changes what is loaded.
class LinkHooks {
public:
  virtual ~LinkHooks() = default;

  /// Before a class is made from the file.
  virtual void editFile(ClassFile &file, Origin origin) = 0;
  /// After a class has its members and supertypes, before its layout.
  virtual void editClass(Class &type) = 0;

  // These give a static method that does what the constant at `index` of the caller's pool means.

  /// For an invokedynamic instruction. The method has the site's descriptor.
  virtual Method &desugarCallSite(Method &caller, const Bytecode &instruction) = 0;
  /// For a Dynamic, MethodType or MethodHandle. The method takes nothing and returns the value.
  virtual Method &desugarConstant(Method &caller, uint16_t index) = 0;
  /// For a call of a signature-polymorphic method. The method takes the receiver, if there is one,
  /// and then the parameters of `descriptor`.
  virtual Method &desugarPolymorphicCall(Method &declared, StringRef descriptor) = 0;
};

/// Not thread-safe, except for const members.
class Program {
public:
  explicit Program(ClassPath &classPath) : path(classPath) {}
  void setHooks(LinkHooks &newHooks) { hooks = &newHooks; }

  /// Takes an internal name, or the descriptor of an array.
  Resolved<Class> load(StringRef name);
  /// Takes any field descriptor, or "V".
  Resolved<Class> loadDescriptor(StringRef descriptor);
  /// A new interface with the annotations of the module, or null if it has none.
  Class *loadModuleInfo(StringRef module);
  Class *findLoaded(StringRef name) const;
  Class &primitive(Kind kind);
  Class &arrayOf(Class &component);

  // For what jaot needs of the JDK and of its own support code. If it is absent, jaot ends with an
  // error that names it. An empty descriptor matches any.
  Class &requireClass(StringRef name);
  Field &requireField(StringRef owner, StringRef name);
  Method &requireMethod(StringRef owner, StringRef name, StringRef descriptor = {});

  Resolved<Class> resolveClass(Pool &pool, uint16_t index);
  /// For a field instruction.
  Resolved<Field> resolveField(Method &user, const Bytecode &instruction);
  /// For any invoke instruction, and for Ldc of a constant that needs desugaring.
  Resolved<CallTarget> resolveCall(Method &caller, const Bytecode &instruction);

  /// The class that the instruction names, if only the running program can tell whether the code
  /// may use it, given its module, its signers and its supertypes. Otherwise null.
  Class *findConcealed(Pool &pool, const Bytecode &instruction);

  /// JVMS 4.10, for a class of the application and its supertypes. Gives the error that each
  /// attempt to initialise the class throws, or null.
  const LinkError *verify(Class &type);
  /// It fails verification, or that loads a class which the running program may refuse.
  bool mayFailToLink(Class &type) { return verify(type) || !type.loadedToVerify.empty(); }
  /// Verifies the methods of just this class, even one of the JDK, and does not record the result.
  const LinkError *verifyOwnCode(Class &type);
  /// In an open build, a class that fails gets another try, since a class that it lacks may have
  /// been defined by then.
  bool verifiesAgainAtRunTime = false;

  /// JVMS 5.4.3.2 to 5.4.3.4. Null if there is none.
  Field *lookUpField(Class &type, StringRef name, StringRef descriptor);
  Method *lookUpMethod(Class &type, StringRef name, StringRef descriptor);
  /// JVMS 5.4.6. Where selection fails, the result is a method that throws the error.
  Method &select(Class &receiver, Method &resolved);
  /// The same, but it changes nothing, and gives null where `select` would make a method that
  /// throws.
  Method *peekSelection(Class &receiver, Method &resolved) const;

  /// A method that cannot run, such as a native with no body, gets one that throws the error.
  const Body &decodedBody(Method &method);
  /// Replaces the method's body with one that throws.
  void makeThrow(Method &method, const LinkError &error);

  // Synthetic code. Its methods are hidden from stack traces.

  Assembler newAssembler() { return Assembler(strings); }
  struct FieldSpec {
    uint16_t flags;
    std::string name;
    std::string descriptor;
  };
  /// The name must be new.
  Class &defineClass(const Twine &name, Class &host, Class &super, ArrayRef<Class *> interfaces,
                     ArrayRef<FieldSpec> fields);
  Method &defineMethod(Class &owner, uint16_t flags, const Twine &name, const Twine &descriptor,
                       Assembler &code);
  void setBody(Method &method, Assembler &code);

  // For LinkHooks::editClass.
  Field &addField(Class &owner, uint16_t flags, StringRef name, StringRef descriptor);
  Method &addMethod(Class &owner, uint16_t flags, StringRef name, StringRef descriptor);
  Pool &addPool(const ClassFile &file);

  StringRef save(const Twine &text) { return strings.save(text); }
  const LinkError *linkError(StringRef className, const Twine &message);

  /// Records bad input. The driver stops at its next checkpoint.
  void reportError(const Twine &message) { errorMessages.push_back(message.str()); }
  ArrayRef<std::string> errors() const { return errorMessages; }
  /// One for each class that is ill-formed.
  ArrayRef<std::string> warnings() const { return warningMessages; }

  ClassPath &classPath() { return path; }
  /// Indexed by Class::id.
  std::deque<Class> &classes() { return allClasses; }

private:
  Resolved<Class> loadFromFile(StringRef name);
  Resolved<Class> link(std::unique_ptr<ClassFile> file, const Resource &resource);
  void warnOfClass(StringRef container, StringRef name, const LinkError &error);
  Class &newClass(StringRef name, Class *super, ArrayRef<Class *> interfaces);
  Resolved<CallTarget> resolveInvoke(Method &caller, const Bytecode &instruction);
  Method &selectUncached(Class &receiver, Method &resolved);

  ClassPath &path;
  LinkHooks *hooks = nullptr;
  llvm::BumpPtrAllocator arena;
  llvm::UniqueStringSaver strings{arena};

  llvm::StringMap<Resolved<Class>> classesByName;
  Class *primitives[static_cast<size_t>(Kind::Reference)] = {};
  unsigned loadDepth = 0;
  llvm::DenseMap<std::pair<Class *, Method *>, Method *> selections;
  llvm::DenseMap<std::pair<const void *, unsigned>, CallTarget *> calls;

  std::deque<Class> allClasses;
  std::deque<Field> allFields;
  std::deque<Method> allMethods;
  std::deque<Pool> pools;
  std::deque<ConstantPool> syntheticConstants;
  std::vector<std::unique_ptr<ClassFile>> files;
  std::vector<std::string> errorMessages;
  std::vector<std::string> warningMessages;
  ModuleExports exports{path};
};

/// For a JDK or support jar that lacks what jaot needs. Prints the message and ends the process.
[[noreturn]] void failInstallation(const Twine &message);

} // namespace jaot

#endif
