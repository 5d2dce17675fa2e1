// Describes the members of a class as a jaot.reflect.MemberTable.

#ifndef JAOT_METADATA_MEMBERTABLES_H
#define JAOT_METADATA_MEMBERTABLES_H

#include "metadata/MetadataWriter.h"
#include <set>

namespace jaot {

enum class MemberKind : uint8_t { Field, Method, Constructor };

constexpr MemberKind memberKinds[] = {MemberKind::Field, MemberKind::Method,
                                      MemberKind::Constructor};

/// The members that reflection shows. A member's position here is its slot.
SmallVector<Member *> declaredMembers(const Class &type, MemberKind kind);

/// No member of the new table has an offset or a stub yet.
Object &newMemberTable(Heap &heap, MetadataWriter &writer, Class &type, MemberKind kind);

/// Null unless the class has a Record attribute.
Object *newRecordComponentTable(Heap &heap, MetadataWriter &writer, const ClassFile &file);

/// From the Record attribute (JVMS 4.7.30).
std::vector<MemberInfo> recordComponents(const ClassFile &file);

/// The constants that the annotations of a class and its members use, and perhaps a few more.
std::set<uint16_t> annotationConstants(const ClassFile &file);

} // namespace jaot

#endif
