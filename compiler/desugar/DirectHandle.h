// MethodType and MethodHandle constants, resolved (JVMS 5.4.3.5) with no object made for them.

#ifndef JAOT_DESUGAR_DIRECTHANDLE_H
#define JAOT_DESUGAR_DIRECTHANDLE_H

#include "model/Program.h"

namespace jaot::desugar {

/// A method descriptor with its classes loaded.
struct MethodType {
  /// On an error the rest is incomplete.
  MethodType(Program &program, StringRef descriptor);

  StringRef descriptor;
  SmallVector<Class *, 6> parameters;
  Class *result = nullptr;
  const LinkError *error = nullptr;
};

/// As Class.getSimpleName gives it, which would bring reflection into the program.
std::string simpleNameOf(const Class &type);

/// Of the handles of fields, it can do the work only of those that read an instance's.
struct DirectHandle {
  /// On an error the rest is incomplete.
  DirectHandle(Program &program, Method &caller, uint16_t index);

  bool isField() const { return kind <= ReferenceKind::PutStatic; }
  /// Does what the handle does, to the values that `pushArguments` pushes.
  void emitCall(Assembler &code, function_ref<void()> pushArguments) const;

  ReferenceKind kind;
  MemberRef reference;
  /// The class that the reference names.
  Class *named = nullptr;
  Member *member = nullptr;
  /// The receiver comes first.
  SmallVector<Class *, 6> parameters;
  Class *result = nullptr;
  const LinkError *error = nullptr;

private:
  const LinkError *resolveField(Program &program, Method &caller, uint16_t index);
  const LinkError *resolveMethod(Program &program, Method &caller, uint16_t index);
};

} // namespace jaot::desugar

#endif
