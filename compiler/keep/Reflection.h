// Reflection's part in a build: its build-time natives, and what it adds to reachability.

#ifndef JAOT_KEEP_REFLECTION_H
#define JAOT_KEEP_REFLECTION_H

#include "keep/JniRules.h"
#include "keep/KeepPatterns.h"
#include "keep/NativeImageMetadata.h"
#include "keep/OpenCalls.h"
#include "keep/ReflectMode.h"
#include "keep/Serialization.h"

namespace jaot::jdk {

class Reflection : public ReachHooks {
public:
  /// Defines the natives, and loads no class.
  explicit Reflection(World &world);

  void setMainClass(Class &type) { openCalls.candidates.setMainClass(type); }
  /// After the boot: applies --reflect and --keep.
  llvm::Error steer(ReflectMode newMode, ArrayRef<std::string> keptPatterns,
                    const NativeImageConfig &config);
  /// For a class that the host of a shared library may use through JNI.
  void openToHost(Class &type) { jni.openToHost(type); }
  bool matchesKeepOption(StringRef className) const { return patterns.matches(className); }
  /// After the analysis: what the user should know.
  std::vector<std::string> warnings() const;

  // As jaot.reflect.Keep. These take effect at the end of the round.

  /// Class.forName can find and initialise the class.
  void keepByName(Class &type) { retention.keepByName(type); }
  /// A proxy can implement the interface.
  void keepProxy(Class &type) { retention.keepProxy(type); }
  /// As --keep does for one class.
  void keepWhole(Class &type) { retention.keepWhole(type); }
  void keepConstructors(Class &type) { retention.keepMembers(type, {MemberKind::Constructor}); }
  /// The constructor without parameters, if there is one.
  void keepDefaultConstructor(Class &type);
  /// Those of this name that the class declares or inherits.
  void keepMethod(Class &type, StringRef name);
  void keepMethods(Class &type) { retention.keepMembers(type, {MemberKind::Method}); }
  void keepFields(Class &type) { retention.keepMembers(type, {MemberKind::Field}); }
  void keepMember(Member &member, MemberKind kind) { retention.keepMember(member, kind); }
  ArrayRef<std::pair<Member *, MemberKind>> keptMembers() const { return retention.keptMembers(); }
  /// Gives a method or constructor its place in MemberTable.exactStubs, at once.
  void keepExactCall(Method &method) { metadata.enableExactCall(method); }

  /// For the application's code, whether it is compiled or runs at build time.
  void addProgramCode(const ir::Instruction &instruction) {
    openCalls.candidates.addProgramCode(instruction);
  }

  void onMethod(Method &method) override;
  void onInstruction(Method &method, ir::Instruction &instruction) override;
  void onInstantiated(Class &type) override;
  void onRunTimeInitialization(Class &type) override;
  void onObject(Object &object) override;
  void afterRound() override;

private:
  void defineJdkNatives();
  void defineMetadataNatives();
  void defineNameNatives();
  void defineKeepNatives();
  void onCall(Method &caller, const ir::Instruction &call);
  void addOpenCall(const ReflectiveCall &call);
  bool isUsed();
  bool fold(ir::Instruction &call);
  Value takeOffset(Field &field);
  void keepMemberBehind(const Object &reflected, MemberKind kind);

  World world;
  CallStubs stubs{world.program};
  Metadata metadata{world, stubs};
  Retention retention{world, metadata};
  NameTable names{world};
  OpenCalls openCalls{world, names, retention};
  JniRules jni{world, names, retention, metadata};
  KeepPatterns patterns{world, names, retention};
  NativeImageMetadata shipped{world, names, retention};
  Serialization serialization{world, metadata, retention, openCalls};
  ReflectMode mode = ReflectMode::Auto;
  /// The class-path methods that call for a class to be defined.
  std::set<std::string> definers;
  std::vector<Class *> instantiated;
  /// The classes whose mirror is in the image, in the order found.
  std::vector<Class *> mirrored;
};

} // namespace jaot::jdk

#endif
