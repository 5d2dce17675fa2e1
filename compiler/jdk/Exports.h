// Static methods as the C functions of a shared library. See docs/reference/libraries.md.

#ifndef JAOT_JDK_EXPORTS_H
#define JAOT_JDK_EXPORTS_H

#include "model/ExportedFunction.h"
#include "model/Program.h"

namespace jaot::jdk {

class Exports {
public:
  explicit Exports(Program &program) : program(program) {}

  /// Takes a value of --export: a class, or a method with an optional "=name".
  llvm::Error add(StringRef request);
  /// `library` is the name of its file.
  std::string header(StringRef library) const;

  std::vector<ExportedFunction> functions;
  std::vector<std::string> warnings;

private:
  llvm::Error add(Method &method, StringRef givenName);
  Method &defineStub(Method &method);

  Program &program;
};

} // namespace jaot::jdk

#endif
