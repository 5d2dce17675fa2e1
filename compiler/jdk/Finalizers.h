// Makes the constructors of a class with a finalizer register the new object. A program that
// constructs no such object carries nothing of finalization.

#ifndef JAOT_JDK_FINALIZERS_H
#define JAOT_JDK_FINALIZERS_H

#include "reach/World.h"

namespace jaot::jdk {

void registerFinalizableObjects(const World &world);

/// Sets abi::HasFinalizer, by which cloning and deserialization know to register a copy.
void markFinalizable(Class &type);

} // namespace jaot::jdk

#endif
