// Attaches descriptions to mirrors, one aspect at a time.
//
// An aspect is a field of the mirror or of its jaot.reflect.Details. The interpreter asks for one
// just before it reads the field. The image gets one for all its mirrors once compiled code reads
// the field, except for member tables, which go only to chosen classes.

#ifndef JAOT_METADATA_METADATA_H
#define JAOT_METADATA_METADATA_H

#include "jdk/World.h"
#include "metadata/CallStubs.h"
#include "metadata/MemberTables.h"

namespace jaot::jdk {

class Metadata {
public:
  Metadata(World &world, CallStubs &stubs) : world(world), stubs(stubs), writer(world.heap) {}

  /// `aspect` is the name of the field. No rollback undoes this.
  void attach(Class &type, StringRef aspect);
  /// Attaches what compiled code reads. `mirrored` may only grow from call to call.
  void attachWhatIsRead(ArrayRef<Class *> mirrored);

  /// Attaches the table if need be.
  Object &memberTable(Class &type, MemberKind kind);
  bool hasMemberTable(const Class &type, MemberKind kind) const {
    return tables.contains({&type, static_cast<unsigned>(kind)});
  }
  /// Enters the member's offset or stub in its table, so that the running program can use it.
  void enable(Member &member, MemberKind kind);
  void enableExactCall(Method &method);

private:
  Field &fieldOf(StringRef aspect);
  void store(Class &type, Field &aspect, Value value);

  World &world;
  CallStubs &stubs;
  MetadataWriter writer;
  llvm::DenseSet<std::pair<const Class *, const Field *>> attached;
  llvm::StringMap<size_t> mirrorsDone;
  llvm::DenseMap<std::pair<const Class *, unsigned>, Object *> tables;
  Object *emptyTable = nullptr;
};

} // namespace jaot::jdk

#endif
