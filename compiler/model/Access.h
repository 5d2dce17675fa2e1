// Who may name a class and use a member. Each check gives the error, or null.

#ifndef JAOT_MODEL_ACCESS_H
#define JAOT_MODEL_ACCESS_H

#include "model/Program.h"

namespace jaot {

/// The runTimeReason of a class that a loader may refuse for its signers, or for an interface's.
constexpr StringRef rivalSigners = "its signers are compared with those of its package";

/// For a reason that only the running program knows.
bool mayFailToLoad(const Class &type);

/// A class whose claim the host does not confirm is its own host.
Class &nestHostOf(Program &program, Class &member);

const LinkError *checkAccess(Program &program, const Class &user, const Class &type);
/// `named` is the class in the symbolic reference.
const LinkError *checkAccess(Program &program, Class &user, const Class &named, const Field &field);
const LinkError *checkAccess(Program &program, Class &user, const Class &named,
                             const Method &method);
const LinkError *checkAssignment(Program &program, const Method &writer, const Field &field);
/// Checks that the class may access its supertypes, that none is sealed against it, and that it
/// overrides no final method.
const LinkError *checkSupertypes(Program &program, const Class &type);

} // namespace jaot

#endif
