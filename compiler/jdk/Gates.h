// Leaves out parts of the JDK that a program can't get to, where the analysis alone would not see
// that.
//
// A gate is a static field of a class in jaot.gates, and a patch runs the part only if the field is
// set. Nothing sets it at run time, so the analysis follows just the edge that its value selects.
// The build opens a gate when it finds what needs the part; a gate never closes again.

#ifndef JAOT_JDK_GATES_H
#define JAOT_JDK_GATES_H

#include "reach/World.h"

namespace jaot::jdk {

/// Opens the gates that reachable code, classes with instances and arguments call for.
void watchGates(const World &world);

/// Takes the name of the field.
void openGate(const World &world, NamePattern gate);

} // namespace jaot::jdk

#endif
