// libFuzzer's entry for jaot's parsers. JAOT_FUZZ names the one to run.

#include "NoHooks.h"
#include "classfile/Annotations.h"
#include "classpath/Jar.h"
#include "classpath/JdkImage.h"
#include "classpath/JdkLocator.h"
#include "classpath/NativeImageConfig.h"
#include "driver/Installation.h"
#include "opt/Profile.h"
#include "llvm/ADT/StringSwitch.h"
#include <sys/mman.h>
#include <unistd.h>

using namespace jaot;

namespace {

struct OneFile final : Container {
  StringRef path() const override { return "input"; }
  llvm::Expected<std::optional<StringRef>> find(StringRef wanted) override {
    return wanted == name ? std::optional(bytes) : std::nullopt;
  }
  void list(std::vector<std::string> &names) const override { names.push_back(name); }

  std::string name;
  StringRef bytes;
};

std::string asFile(StringRef bytes) {
  static const int descriptor = memfd_create("input", 0);
  if (ftruncate(descriptor, 0) != 0 || pwrite(descriptor, bytes.data(), bytes.size(), 0) < 0)
    abort();
  return "/proc/self/fd/" + std::to_string(descriptor);
}

void fuzzClass(StringRef bytes) {
  static auto *input = new OneFile;
  static ClassPath *classPath = [] {
    llvm::ExitOnError orExit("jaot-fuzz: ");
    ClassPath *opened =
        orExit(ClassPath::open(orExit(findJdk("")), supportFolder() + "/support.jar")).release();
    opened->add(std::unique_ptr<Container>(input));
    return opened;
  }();
  auto parsed = llvm::expectedToOptional(parseClassFile(bytes));
  if (!parsed)
    return;
  const ClassFile &file = **parsed;
  readAnnotations(file.attributes, file.constants);
  input->name = (file.name + ".class").str();
  input->bytes = bytes;
  NoHooks hooks;
  Program program(*classPath);
  program.setHooks(hooks);
  if (Class *type = program.load(file.name).target)
    program.verify(*type);
}

void fuzzZip(StringRef bytes) {
  std::optional<std::unique_ptr<Jar>> jar = llvm::expectedToOptional(Jar::open(asFile(bytes)));
  if (!jar)
    return;
  for (StringRef name : (*jar)->names())
    llvm::consumeError((*jar)->openNested(name).takeError());
}

void fuzzImage(StringRef bytes) {
  std::optional<JdkImage> image = llvm::expectedToOptional(JdkImage::open(asFile(bytes)));
  if (!image)
    return;
  for (const std::string &name : image->list("m"))
    llvm::consumeError(image->find("m", name).takeError());
}

void fuzzManifest(StringRef bytes) {
  for (const Manifest &section : Manifest::sectionsOf(bytes))
    section.classPath("folder");
  readNativeImageProperties("folder/file", bytes);
}

void fuzzProfile(StringRef bytes) { llvm::consumeError(opt::Profile().read(asFile(bytes))); }

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  static auto *const target = llvm::StringSwitch<void (*)(StringRef)>(getenv("JAOT_FUZZ"))
                                  .Case("zip", fuzzZip)
                                  .Case("jimage", fuzzImage)
                                  .Case("manifest", fuzzManifest)
                                  .Case("profile", fuzzProfile)
                                  .Default(fuzzClass);
  target({data, size});
  return 0;
}
