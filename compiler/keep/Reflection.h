// Keeps what the program itself reflects on: through calls with constant arguments, through the
// options and metadata that name classes, and by guessing at what the other calls can get.

#ifndef JAOT_KEEP_REFLECTION_H
#define JAOT_KEEP_REFLECTION_H

#include "keep/JniRules.h"
#include "keep/KeepPatterns.h"
#include "keep/NativeImageMetadata.h"
#include "keep/OpenCalls.h"
#include "keep/ReflectMode.h"
#include "keep/Serialization.h"

namespace jaot::keep {

class Reflection {
public:
  Reflection(const World &world, Metadata &metadata, NameTable &names);

  void setMainClass(Class &type) { openCalls.candidates.setMainClass(type); }
  /// After the boot: applies --reflect and --keep.
  llvm::Error steer(ReflectMode newMode, ArrayRef<std::string> keptPatterns,
                    const NativeImageConfig &config);
  /// For a class that the host of a shared library may use through JNI.
  void openToHost(Class &type) { jni.openToHost(type); }
  bool matchesKeepOption(StringRef className) const { return patterns.matches(className); }
  /// After the analysis: what the user should know.
  std::vector<std::string> warnings() const;

  /// For a reflective call whose class is known only at run time. Only --reflect=declared ignores
  /// it.
  void addOpenCall(const ReflectiveCall &call);
  /// For code of the application that runs at build time. It may never be compiled, but the classes
  /// that it names may still be looked up.
  void addBuildTimeCode(const ir::Function &function);

  Retention retention;

private:
  void defineJdkNatives();
  void defineKeepNatives();
  void foldCalls();
  void keepMembersBehind(StringRef className, MemberKind kind);
  void onInstruction(Method &method, ir::Instruction &instruction);
  void onCall(Method &caller, const ir::Instruction &call);
  void applyGuesses();
  bool isUsed();
  Value takeOffset(Field &field);

  World world;
  Metadata &metadata;
  NameTable &names;
  OpenCalls openCalls{world, names, retention};
  JniRules jni{world, names, retention, metadata};
  KeepPatterns patterns{world, names, retention};
  NativeImageMetadata shipped{world, names, retention};
  Serialization serialization{world, metadata, retention, openCalls};
  ReflectMode mode = ReflectMode::Auto;
  /// The class-path methods that call for a class to be defined.
  std::set<std::string> definers;
};

} // namespace jaot::keep

#endif
