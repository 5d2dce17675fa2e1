// Gives the native methods of a program bodies that call their JNI functions. Those of the JDK get
// theirs from patches, and the ones that have none are reported.

#ifndef JAOT_JDK_NATIVEMETHODS_H
#define JAOT_JDK_NATIVEMETHODS_H

#include "reach/Reachability.h"

namespace jaot::jdk {

/// For LinkHooks::editClass.
void addJniBodies(Program &program, Class &type);

/// After the analysis: one for each module with natives that can be reached and have no body.
std::vector<std::string> warnOfMissingNatives(Program &program, const Reachability &reachability);

} // namespace jaot::jdk

#endif
