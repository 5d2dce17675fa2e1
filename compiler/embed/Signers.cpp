#include "embed/Signers.h"

#include "jdk/Gates.h"

namespace jaot::embed {

SignedClasses::SignedClasses(const World &world) : world(world) {
  world.events.onMirror([this](Class &type) {
    if (type.origin == Origin::Application)
      describe(this->world.heap.mirror(type));
  });
}

void SignedClasses::describe(Object &mirror) {
  // A lambda shares the protection domain of the class that has it.
  const Class *declared = mirror.mirrored;
  while (declared->host)
    declared = declared->host;
  if (!declared->file)
    return;
  Resource file =
      llvm::cantFail(world.program.classPath().findClass(declared->name)).value_or(Resource{});
  auto set = [&](StringRef field, Value value) {
    world.heap.set(mirror, world.program.requireField("java/lang/Class", field), value);
  };
  if (file.signers) {
    Object *&encoding = encodings[file.signers];
    if (!encoding)
      encoding = &world.heap.newBytes(file.signers->encoded);
    set("encodedSigners", encoding);
    jdk::openGate(world, "jaot/gates/Features.signedClasses");
  }
  if (file.hasRivalSigners && declared == mirror.mirrored) {
    set("contestedCertificates", file.signers ? file.signers->certificateSet : -1);
    jdk::openGate(world, "jaot/gates/Features.rivalSigners");
  }
}

} // namespace jaot::embed
