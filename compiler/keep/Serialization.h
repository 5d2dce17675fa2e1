// Keeps what ObjectStreamClass reflects on: the serial fields, hooks and constructors of each class
// that can be in a stream. See docs/reference/serialization.md.

#ifndef JAOT_KEEP_SERIALIZATION_H
#define JAOT_KEEP_SERIALIZATION_H

#include "keep/OpenCalls.h"

namespace jaot::keep {

class Serialization {
public:
  Serialization(World &world, Metadata &metadata, Retention &retention, OpenCalls &openCalls)
      : world(world), metadata(metadata), retention(retention), openCalls(openCalls) {}

  void onMethod(const Method &method);
  void onInstruction(const Method &method, const ir::Instruction &instruction);
  /// The lists may only grow from call to call. Unless `guesses`, only the classes that have
  /// instances or that the user names are kept.
  void apply(ArrayRef<Class *> mirrored, ArrayRef<Class *> instantiated, bool guesses);

private:
  bool isLikelyWritten(const Class &type) const;
  void add(Class &type);
  void addGuesses(ArrayRef<Candidate> candidates);
  void addCommonValues();
  void expect(Class *type);
  void makeReadable(Class &type);
  void keepForWriting(Class &type);
  void keepFields(Class &type);
  void keepConstructor(Class &type);
  void keepForReading(Class &type, bool guesses);
  void keepMethod(Class &type, StringRef name, StringRef descriptor);
  void keepInheritedMethod(Class &type, StringRef name);
  void keepSuperConstructor(Method *constructor);

  World &world;
  Metadata &metadata;
  Retention &retention;
  OpenCalls &openCalls;

  bool isUsed = false;
  bool reads = false;
  /// False while only a key store of the JDK has streams, which hold nothing but keys.
  bool isGeneral = false;
  /// Whether the program can run any constructor on an instance of a subclass.
  bool picksConstructors = false;
  bool hasCommonValues = false;
  llvm::StringSet<> packagesInUse;

  /// The serializable classes that are kept, with their serializable superclasses.
  llvm::SetVector<Class *> kept;
  size_t writableDone = 0;
  size_t readableDone = 0;
  /// The classes that a stream may bring although the program never makes one.
  llvm::SetVector<Class *> expected;
  size_t expectedDone = 0;
  llvm::DenseSet<const Method *> superConstructors;
};

} // namespace jaot::keep

#endif
