// Applies the annotations of runtime/java/jaot/annotation, and the JDK's own hints, as classes
// load.

#ifndef JAOT_JDK_PATCHES_H
#define JAOT_JDK_PATCHES_H

#include "classfile/Annotations.h"
#include "jdk/DeferredStatics.h"

namespace jaot::jdk {

/// A method with @RedirectInJdk.
struct JdkRedirection {
  /// The methods whose calls it takes, as a NamePattern.
  StringRef callee;
  /// The method that gets the calls. It is in the same class as the callee.
  StringRef name, descriptor;
  /// The method that says which calls, or the empty string for all.
  StringRef condition;
};

class Patches {
public:
  /// Reads every support class, to learn the targets.
  explicit Patches(Program &program);

  /// Puts the name of its target wherever a support class names a patch.
  void renamePatches(ClassFile &file);
  void apply(Class &type);

  /// The support classes that export a method to the runtime.
  ArrayRef<StringRef> entryClasses() const { return classesWithEntries; }
  /// In no order.
  std::vector<StringRef> targets() const {
    return {patchByTarget.keys().begin(), patchByTarget.keys().end()};
  }
  ArrayRef<JdkRedirection> jdkRedirections() const { return redirections; }

  DeferredStatics deferredStatics;

private:
  StringRef rename(StringRef text);
  void merge(const ClassFile &patch, Class &target);
  Field *mergeField(const ClassFile &patch, const MemberInfo &info, Class &target);
  void mergeMethod(Pool &pool, const MemberInfo &info, Class &target);

  Program &program;
  llvm::StringMap<StringRef> targetsByPatch;
  llvm::StringMap<std::unique_ptr<ClassFile>> patchByTarget;
  std::vector<StringRef> classesWithEntries;
  std::vector<JdkRedirection> redirections;
};

} // namespace jaot::jdk

#endif
