// Attaches descriptions to mirrors, one aspect at a time.
//
// An aspect is a field of the mirror or of its jaot.reflect.Details. The interpreter asks for one
// just before it reads the field. The image gets one for all its mirrors once compiled code reads
// the field, except for member tables, which go only to chosen classes.

#ifndef JAOT_METADATA_METADATA_H
#define JAOT_METADATA_METADATA_H

#include "metadata/CallStubs.h"
#include "metadata/MemberTables.h"
#include "reach/World.h"

namespace jaot {

class Metadata {
public:
  explicit Metadata(const World &world);

  /// `aspect` is the name of the field. No rollback undoes this.
  void attach(Class &type, StringRef aspect);

  /// Attaches the table if need be.
  Object &memberTable(Class &type, MemberKind kind);
  bool hasMemberTable(const Class &type, MemberKind kind) const {
    return tables.contains({&type, static_cast<unsigned>(kind)});
  }
  /// Enters the member's offset or stub in its table, so that the running program can use it.
  /// Returns the stub, or null.
  Method *enable(Member &member, MemberKind kind);
  void enableExactCall(Method &method);

private:
  void defineNatives();
  Field &fieldOf(StringRef aspect);
  void store(Class &type, Field &aspect, Value value);

  World world;
  CallStubs stubs{world.program};
  MetadataWriter writer{world.heap};
  llvm::DenseSet<std::pair<const Class *, const Field *>> attached;
  llvm::DenseMap<std::pair<const Class *, unsigned>, Object *> tables;
  Object *emptyTable = nullptr;
};

} // namespace jaot

#endif
