// Program::verify. As on HotSpot, a class is verified as a whole before it initialises, and one bad
// method makes all of it unusable.

#include "model/WorkingOn.h"
#include "model/verify/MethodCheck.h"

namespace jaot {

using verify::firstWithStackMaps;

static const LinkError *verifyMethods(Program &program, Class &type, bool infers) {
  verify::Types types(program, type, infers);
  for (const Method *method : type.methods) {
    if (!method->info || !method->info->code)
      continue;
    WorkingOn note("verifying", *method);
    auto fail = [&](StringRef className, const Twine &problem) {
      return program.linkError(className, problem + " in " + method->fullName());
    };
    llvm::Expected<DecodedCode> code = decode(*method->info->code, type.file->constants);
    if (!code)
      return fail("java/lang/VerifyError", toString(code.takeError()));
    if (code->hasUncleanPadding && type.file->majorVersion <= firstWithStackMaps)
      return fail("java/lang/VerifyError", "Nonzero padding byte in a switch");
    verify::MethodCheck check(program, types, *method, *code);
    if (infers)
      verify::checkByInference(check);
    else
      verify::checkByStackMaps(check);
    if (check.isTooLarge)
      program.reportError(type.container + ": " + method->fullName() + ": " + check.problem);
    if (types.missing)
      return types.missing;
    if (!check.ok())
      return fail(check.isMalformed ? "java/lang/ClassFormatError" : "java/lang/VerifyError",
                  check.problem);
  }
  return nullptr;
}

const LinkError *Program::verifyOwnCode(Class &type) {
  uint16_t version = type.file->majorVersion;
  const LinkError *error = verifyMethods(*this, type, version < firstWithStackMaps);
  if (error && version == firstWithStackMaps && error->className == "java/lang/VerifyError")
    return verifyMethods(*this, type, true);
  return error;
}

const LinkError *Program::verify(Class &type) {
  if (type.origin != Origin::Application || std::exchange(type.isVerified, true))
    return type.verificationError;
  const LinkError *error = nullptr;
  for (Class *supertype : llvm::concat<Class *const>(ArrayRef(type.super), type.interfaces))
    if (supertype && !error) {
      error = verify(*supertype);
      type.loadedToVerify.insert(supertype->loadedToVerify.begin(),
                                 supertype->loadedToVerify.end());
    }
  if (!error && type.file) {
    error = verifyOwnCode(type);
    // Libraries are full of classes that refer to an optional dependency, so a missing class is no
    // cause for a warning.
    if (error && error->className != "java/lang/NoClassDefFoundError")
      warnOfClass(type.container, type.name, *error);
  }
  if (!type.loadedToVerify.empty() && type.runTimeReason.empty())
    type.runTimeReason = "its verification loads a class that the loader may refuse";
  if (error && !verifiesAgainAtRunTime) {
    Assembler code = newAssembler();
    type.refusal = &defineMethod(type, AccStatic, "<unlinkable>", "()V",
                                 code.throwNew(error->className, error->message));
  }
  return type.verificationError = error;
}

} // namespace jaot
