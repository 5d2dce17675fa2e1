#include "link/Toolchain.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

namespace {

std::vector<std::string> childrenOf(const Twine &folder) {
  std::vector<std::string> children;
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error))
    children.push_back(it->path());
  // The newest version comes first.
  sort(children, [](StringRef a, StringRef b) { return a.compare_numeric(b) > 0; });
  return children;
}

class Finder {
public:
  Finder(const Target &target, StringRef sysroot) : target(target), root(sysroot) {
    if (!root.empty())
      std::ignore = fs::make_absolute(root);
    StringRef triple = target.triple();
    folders = {(root + "/usr/lib/" + triple).str(), (root + "/lib/" + triple).str(),
               (root + "/usr/" + triple + "/lib").str()};
    // Without a sysroot, these have the host's files.
    if (!root.empty() || !target.isAArch64())
      for (StringRef folder : {"/usr/lib64", "/lib64", "/usr/lib", "/lib"})
        folders.push_back((root + folder).str());
    addGccFolders(root);
    if (!root.empty())
      addGccFolders("");
  }

  std::string libc(StringRef name) {
    return find(name, target.isAArch64() ? "libc6-dev-arm64-cross" : "libc6-dev");
  }
  std::string gcc(StringRef name) {
    return find(name, target.isAArch64() ? "libgcc-12-dev-arm64-cross" : "libgcc-12-dev");
  }

  const Target &target;
  SmallString<128> root;
  std::string firstProblem;

private:
  void addGccFolders(StringRef prefix) {
    for (StringRef parent : {"/usr/lib/gcc", "/usr/lib64/gcc", "/usr/lib/gcc-cross"})
      for (const std::string &machine : childrenOf(prefix + parent))
        if (StringRef name = sys::path::filename(machine);
            name.starts_with(target.triple().split('-').first) && name.contains("linux") &&
            !name.contains("musl"))
          append_range(folders, childrenOf(machine));
  }

  std::string find(StringRef name, const Twine &package) {
    for (const std::string &folder : folders)
      if (std::string path = (folder + "/" + name).str(); fs::exists(path))
        return path;
    if (firstProblem.empty())
      firstProblem = ("linking for " + target.triple() + " needs " + name + ", which " +
                      (root.empty() ? "is not installed" : "is not under " + root.str().str()) +
                      "; on Debian it is in " + package)
                         .str();
    return "";
  }

  std::vector<std::string> folders;
};

} // namespace

Expected<Toolchain> Toolchain::find(const Target &target, StringRef supportFolder,
                                    StringRef sysroot) {
  std::string own = (supportFolder + "/" + target.triple() + "/").str();
  if (!fs::exists(own + "libjaot-runtime.a"))
    return createStringError(
        own + "libjaot-runtime.a: no such file; this jaot was built without the runtime for " +
        target.triple());
  Finder finder(target, sysroot);
  bool isMovable = target.isPositionIndependent;
  Toolchain found;
  std::vector<std::string> &before = found.beforeProgram, &after = found.afterProgram;

  // libm.a is a script with absolute paths. In Debian's folder for a cross toolchain, they are the
  // host's.
  if (!finder.root.empty() && fs::is_directory(finder.root + "/usr"))
    before.push_back(("--sysroot=" + finder.root).str());
  if (!target.isLibrary())
    before.push_back(finder.libc(!isMovable          ? "crt1.o"
                                 : target.isStatic() ? "rcrt1.o"
                                                     : "Scrt1.o"));
  append_values(before, finder.libc("crti.o"),
                finder.gcc(isMovable           ? "crtbeginS.o"
                           : target.isStatic() ? "crtbeginT.o"
                                               : "crtbegin.o"));

  append_values(after, own + "libjaot-runtime.a", own + "libffi.a", own + "libz.a",
                own + "libzstd.a");
  if (target.collector == Collector::Boehm)
    append_values(after, own + "libjaot-boehm.a", own + "boehm.o");
  else
    after.push_back(own + "libjaot-generational.a");
  if (!target.isStatic())
    after.push_back(own + "libjaot-glibc.a");
  append_values(after, finder.gcc("libgcc.a"), finder.gcc("libgcc_eh.a"));
  if (target.isStatic())
    append_values(after, finder.libc("libm.a"), finder.libc("libc.a"));
  else
    for (const char *library : {"libpthread", "libdl", "librt", "libm", "libc", "ld"})
      after.push_back(own + library + ".stub");
  append_values(after, finder.gcc(isMovable ? "crtendS.o" : "crtend.o"), finder.libc("crtn.o"));
  if (!finder.firstProblem.empty())
    return createStringError(finder.firstProblem);
  return found;
}
