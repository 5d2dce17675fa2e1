#include "keep/Mentions.h"

#include "classfile/ByteReader.h"
#include "metadata/GenericSignature.h"

namespace jaot::keep {

void forEachClassInAnnotations(const ClassFile &file, function_ref<void(StringRef)> visit) {
  for (uint16_t index : annotationConstants(file))
    if (StringRef text = file.constants.text(index); isFieldDescriptor(text))
      forEachNamedClass(text, visit);
}

void Mentions::keep(StringRef name, const char *reason) {
  if (Resolved<Class> type = world.program.load(name))
    world.reachability.addObject(world.heap.mirror(*type), reason);
}

void Mentions::keepAnnotations(Class &type) {
  forEachClassInAnnotations(*type.file,
                            [&](StringRef name) { keep(name, "named in an annotation"); });
  // Each annotation object is a proxy.
  if (type.is(AccAnnotation))
    retention.keepProxy(type);
}

void Mentions::keepPackageInfo(Class &type) {
  keep((type.packageName() + "/package-info").str(), "it has a package's annotations");
}

void Mentions::describeEnclosingMethod(Class &type) {
  std::optional<StringRef> attribute = findAttribute(type.file->attributes, "EnclosingMethod");
  if (!attribute)
    return;
  const ConstantPool &constants = type.file->constants;
  ByteReader in(*attribute);
  Resolved<Class> owner = world.program.load(constants.text(in.u2()));
  if (uint16_t method = in.u2(); owner && constants.tag(method) == Tag::NameAndType)
    metadata.memberTable(*owner, constants.text(constants[method].first) == "<init>"
                                     ? MemberKind::Constructor
                                     : MemberKind::Method);
}

void Mentions::keepSignatures(Class &type) {
  const ClassFile &file = *type.file;
  auto keepNamedIn = [&](StringRef signature) {
    forEachNamedClass(signature, [&](StringRef name) { keep(name, "named in a signature"); });
  };
  auto read = [&](ArrayRef<Attribute> attributes) {
    keepNamedIn(genericSignature(attributes, file.constants));
  };
  if (signaturesRead.insert(&type).second) {
    read(file.attributes);
    for (const MemberInfo &component : recordComponents(file))
      read(component.attributes);
  }
  for (MemberKind kind : memberKinds)
    if (metadata.hasMemberTable(type, kind) &&
        signaturesRead.insert(&metadata.memberTable(type, kind)).second)
      for (Member *member : declaredMembers(type, kind))
        read(member->info->attributes);
}

} // namespace jaot::keep
