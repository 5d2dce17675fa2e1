// Gives native methods bodies that call their JNI functions. Most of the JDK's get theirs from
// patches instead, and the ones that have none are reported.

#ifndef JAOT_JDK_NATIVEMETHODS_H
#define JAOT_JDK_NATIVEMETHODS_H

#include "reach/Reachability.h"

namespace jaot::jdk {

/// For LinkHooks::editClass.
void addJniBodies(Program &program, Class &type);

/// Whether this is a native of the JDK that throws, because nothing has given it a body.
bool lacksBody(const Method &method);

/// After the analysis: one for each module with natives that can be reached and have no body.
std::vector<std::string> warnOfMissingNatives(Program &program, const Reachability &reachability,
                                              const Target &target);

} // namespace jaot::jdk

#endif
