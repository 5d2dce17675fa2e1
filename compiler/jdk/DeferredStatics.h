// Carries out @Deferred, which lets a busy JDK class initialise at build time although a few of its
// static fields depend on the machine. The statements that assign those fields move out of the
// initialiser, and run when the program first uses one of them. The offsets and var handles of the
// class then stay constant.

#ifndef JAOT_JDK_DEFERREDSTATICS_H
#define JAOT_JDK_DEFERREDSTATICS_H

#include "ir/Ir.h"
#include "model/Program.h"

namespace jaot::jdk {

class DeferredStatics {
public:
  explicit DeferredStatics(Program &program) : program(program) {}

  /// As the class is linked. With `takesRest`, the code after the initialiser's last assignment
  /// moves too.
  void splitInitializer(Class &type, ArrayRef<Field *> fields, bool takesRest);

  /// Makes each use of a deferred field run the moved statements first.
  static void guardUses(ir::Function &function);

private:
  Class &defineTrigger(Method &assignments);

  Program &program;
};

} // namespace jaot::jdk

#endif
