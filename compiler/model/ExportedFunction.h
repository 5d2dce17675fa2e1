// A C function of a shared library, which stands for a static method.

#ifndef JAOT_MODEL_EXPORTEDFUNCTION_H
#define JAOT_MODEL_EXPORTEDFUNCTION_H

#include "model/Class.h"

namespace jaot {

struct ExportedFunction {
  std::string name;
  Method *method;
  /// As jaot_call_export takes it.
  Method *stub;
  /// Those of the C function. A pointer or a size is a Long.
  SmallVector<Kind> parameters;
  Kind result;
};

} // namespace jaot

#endif
