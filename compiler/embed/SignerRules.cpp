// Gives each class of a signed jar its signers, for jaot.security.Signers.

#include "embed/Rules.h"

namespace jaot::jdk {
namespace {

class SignerRules final : public ReachHooks {
public:
  explicit SignerRules(const World &world) : world(world) {}

  void onObject(Object &object) override {
    if (object.mirrored && object.mirrored->origin == Origin::Application)
      pending.push_back(&object);
  }

  void afterRound() override {
    for (Object *mirror : std::exchange(pending, {}))
      describe(*mirror);
  }

private:
  void describe(Object &mirror);

  World world;
  std::vector<Object *> pending;
  llvm::DenseMap<const Signers *, Object *> encodings;
};

void SignerRules::describe(Object &mirror) {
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
    setReached(world, "signedClasses");
  }
  if (file.hasRivalSigners && declared == mirror.mirrored) {
    set("contestedCertificates", file.signers ? file.signers->certificateSet : -1);
    setReached(world, "rivalSigners");
  }
}

} // namespace

std::unique_ptr<ReachHooks> makeSignerRules(const World &world) {
  return std::make_unique<SignerRules>(world);
}

} // namespace jaot::jdk
