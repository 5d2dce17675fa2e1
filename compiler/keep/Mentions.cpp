#include "keep/Mentions.h"

#include "classfile/ByteReader.h"
#include "metadata/GenericSignature.h"

namespace jaot::jdk {

void forEachClassInAnnotations(const ClassFile &file, function_ref<void(StringRef)> visit) {
  for (uint16_t index : annotationConstants(file))
    if (StringRef text = file.constants.text(index); isFieldDescriptor(text))
      forEachNamedClass(text, visit);
}

bool Mentions::isCompiled(StringRef owner, StringRef method) const {
  return world.program.findLoaded(owner) &&
         world.reachability.isReachable(world.program.requireMethod(owner, method));
}

bool Mentions::readsAnnotations() const {
  return isCompiled("sun/reflect/annotation/AnnotationParser", "parseSig");
}

void Mentions::keep(StringRef name, const char *reason) {
  if (Resolved<Class> type = world.program.load(name))
    world.reachability.addObject(world.heap.mirror(*type), reason);
}

void Mentions::update(ArrayRef<Class *> mirrored) {
  if (readsAnnotations())
    for (; annotatedDone < mirrored.size(); ++annotatedDone)
      if (const ClassFile *file = mirrored[annotatedDone]->file)
        forEachClassInAnnotations(*file,
                                  [&](StringRef name) { keep(name, "named in an annotation"); });
  if (isCompiled("sun/reflect/generics/factory/CoreReflectionFactory", "makeNamedType"))
    for (Class *type : mirrored)
      if (type->file)
        readSignatures(*type);
  if (isCompiled("java/lang/Package", "getPackageInfo"))
    for (; packagesDone < mirrored.size(); ++packagesDone)
      if (const Class &type = *mirrored[packagesDone]; type.file)
        keep((type.packageName() + "/package-info").str(), "it has a package's annotations");
  if (isCompiled("java/lang/Class", "getEnclosingMethod") ||
      isCompiled("java/lang/Class", "getEnclosingConstructor"))
    while (enclosedDone < mirrored.size())
      describeEnclosingMethod(*mirrored[enclosedDone++]);
}

void Mentions::describeEnclosingMethod(const Class &type) {
  std::optional<StringRef> attribute =
      type.file ? findAttribute(type.file->attributes, "EnclosingMethod") : std::nullopt;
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

void Mentions::readSignatures(Class &type) {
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

} // namespace jaot::jdk
