// Linked classes and their members. A Program owns them all.

#ifndef JAOT_MODEL_CLASS_H
#define JAOT_MODEL_CLASS_H

#include "classfile/Bytecode.h"
#include "classpath/ClassPath.h"
#include "llvm/ADT/SetVector.h"

namespace jaot {

struct Class;

using Origin = Resource::Origin;

/// What a JVM would throw where a symbolic reference is used.
struct LinkError {
  /// An internal name.
  StringRef className;
  StringRef message;
};

/// A constant pool, and what its entries have resolved to.
struct Pool {
  Pool(const ConstantPool &constants, const ClassFile *file)
      : constants(constants), file(file), resolved(constants.entries.size()) {}

  const ConstantPool &constants;
  /// Null for a synthetic body.
  const ClassFile *file;
  std::vector<void *> resolved;
  /// Set if its references are subject to access control: for a class of the application.
  Class *user = nullptr;
};

struct Member {
  bool is(AccessFlag flag) const { return (flags & flag) != 0; }
  bool isStatic() const { return is(AccStatic); }

  Class *owner = nullptr;
  StringRef name;
  StringRef descriptor;
  uint16_t flags = 0;
  /// Dense, in order of creation.
  uint32_t id = 0;
  /// The declaration in the owner's class file. Null for a member that jaot added, which
  /// reflection does not show.
  const MemberInfo *info = nullptr;
};

/// What the running program finds in a field of an image object.
enum class ImageValue : uint8_t {
  Kept,
  /// Kept, but assigned at run time although it is final.
  Mutable,
  /// Zero.
  Reset,
  /// Zero, and no initialiser may read it at build time.
  RunTimeOnly,
};

struct Field : Member {
  bool isReset() const { return imageValue >= ImageValue::Reset; }
  /// "p/C.name"
  std::string fullName() const;

  Kind kind = Kind::Void;
  /// In the instance, or in the owner's statics.
  uint32_t offset = 0;
  ImageValue imageValue = ImageValue::Kept;
  /// Set if the field has no value until this synthetic class is initialised.
  Class *trigger = nullptr;
};

/// The code that a method runs.
struct Body {
  Pool *pool = nullptr;
  /// Null for a synthetic body.
  const Code *code = nullptr;
  /// Program::decodedBody fills it.
  std::optional<DecodedCode> decoded;
  unsigned maxLocals = 0;
  unsigned maxStack = 0;
};

struct Method : Member {
  bool isConstructor() const { return name == "<init>"; }
  /// Whether a call may select another method.
  bool isOverridable() const;
  /// "p/C.name(I)V"
  std::string fullName() const;
  /// Whether the body is the one in the owner's class file.
  bool runsItsOwnCode() const { return info && info->code && body.code == &*info->code; }
  /// The line that a stack trace shows, or 0.
  uint16_t lineAt(unsigned bytecodeIndex) const;

  /// The receiver comes first.
  SmallVector<Kind, 6> parameters;
  Kind result = Kind::Void;
  unsigned parameterSlots = 0;
  /// Has no pool if the method is abstract, or native and not replaced.
  Body body;
  /// The C function that this native is bound to.
  StringRef cFunction;
  /// The symbol under which the runtime calls this method.
  StringRef cEntry;
  /// Left out of stack traces.
  bool isHidden = false;
  bool forceInline = false;
  bool neverInline = false;
  bool runsRarely = false;
  bool runsOften = false;
  bool isInterpreterLoop = false;
  /// Although it has its own body, that does not mean what the class file says.
  bool isAltered = false;
  bool checksStack = true;
  /// Set if all that the method does is give an object with its one argument in this field.
  Field *boxedField = nullptr;
};

struct Class {
  bool is(AccessFlag flag) const { return (flags & flag) != 0; }
  bool isInterface() const { return is(AccInterface); }
  bool isArray() const { return component != nullptr; }
  bool isPrimitive() const { return kind != Kind::Reference; }
  /// A synthetic class that no name finds, such as a lambda's. Its name has a dot.
  bool isHidden() const { return name.contains('.'); }
  /// Whether an open build embeds its class file.
  bool hasPlainFile() const { return file && origin != Origin::Support; }
  bool isSubtypeOf(const Class &other) const;
  /// This class, its superclasses in order, and then all its interfaces.
  SmallVector<Class *, 8> withSupertypes();
  StringRef packageName() const;
  bool sharesPackageWith(const Class &other) const {
    return packageName() == other.packageName() && module == other.module;
  }
  /// The innermost component of an array, or else this class.
  const Class &element() const { return component ? component->element() : *this; }
  std::string descriptor() const;

  /// Among the members that this class declares. An empty descriptor matches any.
  Field *findField(StringRef name, StringRef descriptor = {}) const;
  Method *findMethod(StringRef name, StringRef descriptor = {}) const;
  Method *initializer() const { return refusal ? refusal : findMethod("<clinit>", "()V"); }
  /// What is initialised before this class, in order (JVMS 5.5, step 7).
  SmallVector<Class *, 2> initializedFirst() const;

  /// The internal name; a keyword for a primitive.
  StringRef name;
  uint16_t flags = 0;
  Kind kind = Kind::Reference;
  /// Dense, in order of creation.
  uint32_t id = 0;
  /// An array has its element's origin and module, and a synthetic class its host's.
  Origin origin = Origin::Jdk;
  StringRef module;
  /// The jar or folder of its class file.
  StringRef container;
  /// Null for arrays, primitives and synthetic classes.
  const ClassFile *file = nullptr;
  /// The class that a synthetic class was made for.
  Class *host = nullptr;

  /// The superclass. That of an array or an interface is Object.
  Class *super = nullptr;
  unsigned depth = 0;
  SmallVector<Class *, 2> interfaces;
  /// Every interface that the class implements, directly or through a supertype.
  SmallVector<Class *, 4> allInterfaces;
  Class *component = nullptr;
  /// The class of its arrays. Null until something asks for it.
  Class *array = nullptr;

  std::vector<Field *> fields;
  std::vector<Method *> methods;
  /// Method constants of the class file whose calls go to a static method instead. That takes the
  /// receiver first.
  std::vector<std::pair<uint16_t, Method *>> redirections;

  /// In bytes, with the header, and not rounded up for alignment.
  uint32_t instanceSize = 0;
  /// Statics live in an object of their own, and this counts its header.
  uint32_t staticsSize = 0;
  /// The instance fields that hold references, inherited ones too.
  std::vector<Field *> referenceFields;
  /// The abi::ClassFlag bits that only the class library can tell. Subclasses have them too.
  uint32_t runtimeFlags = 0;
  /// Its instances belong to classes made at run time, which select as it does but each have only
  /// some of its interfaces. So no object has it in its header, and it is never a value's type.
  bool isTemplate = false;
  /// jaot has merged a patch into it.
  bool isPatched = false;
  /// Why the initialiser must wait for run time, if that is known without trying it.
  StringRef runTimeReason;
  /// Its module or that of a supertype may have no access to a supertype.
  bool hasConcealedSupertype = false;

  // Program::verify sets these.
  bool isVerified = false;
  const LinkError *verificationError = nullptr;
  /// What the verification of it and its supertypes loads, as far as that may fail at run time.
  llvm::SmallSetVector<Class *, 1> loadedToVerify;
  /// In a closed build, throws that error in place of the initialiser.
  Method *refusal = nullptr;
};

} // namespace jaot

#endif
