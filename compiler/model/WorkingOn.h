// Names the method that a thread is working on, if jaot crashes there.

#ifndef JAOT_MODEL_WORKINGON_H
#define JAOT_MODEL_WORKINGON_H

#include "model/Class.h"
#include "llvm/Support/PrettyStackTrace.h"

namespace jaot {

class WorkingOn final : llvm::PrettyStackTraceEntry {
public:
  WorkingOn(const char *activity, const Method &method) : activity(activity), method(method) {}

private:
  void print(llvm::raw_ostream &out) const override {
    out << "while " << activity << ' ' << method.owner->name << '.' << method.name
        << method.descriptor << '\n';
  }

  const char *activity;
  const Method &method;
};

} // namespace jaot

#endif
