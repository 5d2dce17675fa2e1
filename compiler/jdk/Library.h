// The class library as the rest of the compiler sees it: OpenJDK's classes, altered as they load.
//
// A class first has its patches merged in. Its call sites, constants and calls of handles become
// plain bytecode when they are resolved, and the IR's builder then asks here for intrinsics and
// helpers. The other files of this folder work with the interpreter and the analysis, which are
// built on this.

#ifndef JAOT_JDK_LIBRARY_H
#define JAOT_JDK_LIBRARY_H

#include "desugar/Desugarer.h"
#include "ir/Builder.h"
#include "jdk/Patches.h"
#include "model/Target.h"

namespace jaot::jdk {

class Library final : private LinkHooks, public ir::Library {
public:
  explicit Library(Program &program, const Target &target = {});

  /// The classes of the JDK that have a patch or an intrinsic, which only the compiler knows.
  /// Sorted.
  std::vector<StringRef> alteredClasses() const;

  StringFields stringFields();

  Method &helper(ir::Helper helper) override;
  Field &initializedFlag() override;
  Field &referent() override;
  Method &exportCheck() override;
  std::vector<Class *> commonClasses() override;
  const ir::Intrinsic *findIntrinsic(const Method &method) override;

  Patches patches;
  desugar::Desugarer desugarer;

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

  Program &program;
  bool embedsJniLibraries;
  llvm::StringMap<ir::Intrinsic> intrinsicsByName;
  llvm::DenseMap<const Method *, const ir::Intrinsic *> intrinsics;
};

} // namespace jaot::jdk

#endif
