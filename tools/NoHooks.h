// For tools that load and verify classes, and neither patch them nor resolve calls.

#ifndef JAOT_TOOLS_NOHOOKS_H
#define JAOT_TOOLS_NOHOOKS_H

#include "model/Program.h"

namespace jaot {

struct NoHooks final : LinkHooks {
  void editFile(ClassFile &, Origin) override {}
  void editClass(Class &) override {}
  Method &desugarCallSite(Method &, const Bytecode &) override {
    llvm_unreachable("no call is resolved");
  }
  Method &desugarConstant(Method &, uint16_t) override { llvm_unreachable("no call is resolved"); }
  Method &desugarPolymorphicCall(Method &, StringRef) override {
    llvm_unreachable("no call is resolved");
  }
};

} // namespace jaot

#endif
