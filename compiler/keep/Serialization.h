// Keeps what ObjectStreamClass reflects on: the serial fields, hooks and constructors of each class
// that can be in a stream. A program's own streams open the build, so this serves the JDK's key
// stores and --reflect=declared. See docs/reference/serialization.md.

#ifndef JAOT_KEEP_SERIALIZATION_H
#define JAOT_KEEP_SERIALIZATION_H

#include "keep/Opening.h"
#include "keep/Retention.h"

namespace jaot::keep {

class Serialization {
public:
  Serialization(World &world, Metadata &metadata, Retention &retention, Opening &opening)
      : world(world), metadata(metadata), retention(retention), opening(opening) {}

  void onMethod(const Method &method);
  void onInstruction(const Method &method, const ir::Instruction &instruction);
  /// Keeps the classes that have instances or that the user names. The list may only grow.
  void apply(ArrayRef<Class *> instantiated);

private:
  bool isLikelyWritten(const Class &type) const;
  void add(Class &type);
  void noteGeneralUse(const Method &method);
  void makeReadable(Class &type);
  void keepForWriting(Class &type);
  void keepFields(Class &type);
  void keepConstructor(Class &type);
  void keepForReading(Class &type);
  void keepMethod(Class &type, StringRef name, StringRef descriptor);
  void keepInheritedMethod(Class &type, StringRef name);
  void keepSuperConstructor(Method *constructor);

  World &world;
  Metadata &metadata;
  Retention &retention;
  Opening &opening;

  bool isUsed = false;
  bool reads = false;
  /// False while only a key store of the JDK has streams, which hold nothing but keys.
  bool isGeneral = false;
  /// Whether the program can run any constructor on an instance of a subclass.
  bool picksConstructors = false;
  llvm::StringSet<> packagesInUse;

  /// The serializable classes that are kept, with their serializable superclasses.
  llvm::SetVector<Class *> kept;
  size_t writableDone = 0;
  size_t readableDone = 0;
  llvm::DenseSet<const Method *> superConstructors;
};

} // namespace jaot::keep

#endif
