// Keeps what the C code of a program may ask JNI for. See docs/reference/jni.md.

#ifndef JAOT_KEEP_JNIRULES_H
#define JAOT_KEEP_JNIRULES_H

#include "keep/LibraryStrings.h"
#include "keep/Retention.h"
#include "llvm/ADT/StringSet.h"

namespace jaot::keep {

class JniRules {
public:
  JniRules(World &world, NameTable &names, Retention &retention, Metadata &metadata)
      : world(world), names(names), retention(retention), metadata(metadata) {}

  void onMethod(Method &method);
  /// For a call of the JDK by class-path code.
  void onProgramCall(Method &caller, const Method &callee);
  void openToHost(Class &type) { hostClasses.push_back(&type); }
  /// Does nothing until the program can load a library. `instantiated` may only grow.
  void apply(ArrayRef<Class *> instantiated);

private:
  void keepCommonTypes();
  void keepNamedBy(const LibraryStrings &library);
  void keepMembersNamedBy(const LibraryStrings &library, Class &type);
  void keepAround(const Method &native);
  void keepSignature(const Method &method);
  void keepPassed(Class *type);
  void keepThrowable(Class &type);
  void keepMember(Member &member, MemberKind kind);
  void open(Class *type);

  World &world;
  NameTable &names;
  Retention &retention;
  Metadata &metadata;

  bool loadsLibraries = false;
  bool isStarted = false;
  std::vector<Method *> newNatives;
  std::vector<Class *> newLoaders;
  std::vector<Class *> hostClasses;
  llvm::StringSet<> openTrees;
  /// The classes that C code may know by name.
  llvm::SetVector<Class *> known;
  llvm::DenseSet<Class *> opened;
  size_t instantiatedDone = 0;
};

} // namespace jaot::keep

#endif
