// What --time-report prints.

#ifndef JAOT_DRIVER_TIMEREPORT_H
#define JAOT_DRIVER_TIMEREPORT_H

#include "codegen/Codegen.h"
#include "driver/Progress.h"

namespace jaot {

void printTimeReport(ArrayRef<StepCost> steps, const codegen::Output &output,
                     llvm::raw_ostream &out);

} // namespace jaot

#endif
