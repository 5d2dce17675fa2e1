// How often each method runs. That decides what is inlined into it and how hard LLVM works on it.
//
// A profile gives the counts. Without one, heat flows from the roots along the calls, scaled by the
// estimated frequency of each. That estimate fades along a long chain of calls, so a method of the
// application counts as ordinary at least.

#ifndef JAOT_OPT_HEAT_H
#define JAOT_OPT_HEAT_H

#include "opt/Passes.h"

namespace jaot::opt {

namespace heat {
/// Runs only when the JDK fails, or did not run for the profile.
constexpr float cold = 0;
/// Runs only for an initialiser, or when the application fails.
constexpr float rare = 1e-6F;
constexpr float faint = 1e-3F;
/// From here on, loops are worth LLVM's full pipeline.
constexpr float mild = 0.1F;
constexpr float ordinary = 1;
/// Of what the interpreter spends its time in.
constexpr float busy = 4;
/// No estimate goes above this. A count may.
constexpr float highestEstimate = 16;
} // namespace heat

/// Sets Function::heat for the methods that are called.
void findHeat(ArrayRef<Method *> called, WholeProgram &world);

} // namespace jaot::opt

#endif
