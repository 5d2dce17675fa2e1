// All that jaot knows of OpenJDK, behind the interfaces that the other parts declare.

#ifndef JAOT_JDK_JDK_H
#define JAOT_JDK_JDK_H

#include "desugar/Desugarer.h"
#include "embed/Data.h"
#include "embed/Text.h"
#include "jdk/CutPoints.h"
#include "jdk/DeferredStatics.h"
#include "jdk/Exports.h"
#include "jdk/Finalizers.h"
#include "jdk/Gates.h"
#include "jdk/NativeMethods.h"
#include "jdk/Patches.h"
#include "jdk/PureCode.h"
#include "keep/ManagedBeans.h"
#include "keep/Reflection.h"
#include "keep/RunTimeHandles.h"
#include "metadata/ConstantHandles.h"
#include "metadata/Mirrors.h"

namespace jaot::jdk {

/// Owns the program, its heap and its analysis, since they and the class library need each other.
class Jdk final : private LinkHooks, public ir::Library {
public:
  Jdk(ClassPath &classPath, const Target &buildTarget);

  llvm::Error setMainClass(StringRef name);
  llvm::Error excludeResources(StringRef glob) { return data.excludeResources(glob); }
  /// After the boot. Takes the value of -m.
  llvm::Error setMainModule(StringRef launch);
  /// Runs the start of the class library in the interpreter, and resolves these modules.
  llvm::Error boot(ArrayRef<std::string> rootModules);
  /// For a library: keeps what its host may ask JNI for.
  void openToHost(Container &container);
  /// After the boot: applies --locales and --charsets.
  llvm::Error chooseText(ArrayRef<std::string> locales, ArrayRef<std::string> charsets) {
    return text.choose(locales, charsets);
  }
  /// After the boot: applies --reflect and --keep.
  llvm::Error steerReflection(ReflectMode mode, ArrayRef<std::string> keptPatterns,
                              const NativeImageConfig &config) {
    return reflection.steer(mode, keptPatterns, config);
  }
  /// After the analysis.
  std::vector<std::string> warnings() const {
    std::vector<std::string> all = reflection.warnings();
    llvm::append_range(all, nativeMethods.warnings());
    return all;
  }
  ArrayRef<std::pair<Member *, MemberKind>> keptForReflection() const {
    return reflection.keptMembers();
  }
  /// Adds the roots to the analysis, and returns the methods that the runtime or codegen calls.
  std::vector<Method *> addRoots();

  Method &helper(ir::Helper helper) override;
  Field &initializedFlag() override;
  Field &referent() override;
  const ir::Intrinsic *findIntrinsic(const Method &method) override;

  Program program;
  Heap heap{program};
  Interpreter interpreter{heap};
  Reachability reachability{heap, interpreter, *this};
  Exports exports{program};
  /// The synthetic method that calls main. Null in a library.
  Method *start = nullptr;

private:
  void editFile(ClassFile &file, Origin origin) override;
  void editClass(Class &type) override;
  Method &desugarCallSite(Method &caller, const Bytecode &instruction) override {
    return desugarer.callSite(caller, instruction);
  }
  Method &desugarConstant(Method &caller, uint16_t index) override {
    return desugarer.constant(caller, index);
  }
  Method &desugarPolymorphicCall(Method &declared, StringRef descriptor) override {
    return desugarer.polymorphicCall(declared, descriptor);
  }

  void requireInitialized(Class &type);

  World world{program, heap, interpreter, reachability};
  Patches patches{program};
  Desugarer desugarer{program};
  Mirrors mirrors{world};
  NativeMethods nativeMethods{world};
  CutPoints cutPoints{world};
  DeferredStatics deferredStatics{world};
  Finalizers finalizers{world};
  Reflection reflection{world};
  PureCode pureCode{world, *this, reflection};
  ConstantHandles constantHandles{world};
  Text text{world};
  Gates gates{world};
  RunTimeHandles handles{world, reflection, desugarer};
  Data data{world, reflection};
  ManagedBeans managedBeans{world};
  llvm::StringMap<ir::Intrinsic> intrinsicsByName;
  llvm::DenseMap<const Method *, const ir::Intrinsic *> intrinsics;
};

} // namespace jaot::jdk

#endif
