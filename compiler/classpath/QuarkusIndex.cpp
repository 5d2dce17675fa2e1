#include "classpath/QuarkusIndex.h"
#include "classpath/InputError.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace jaot;

/// The packaging fast-jar, and aot-jar, whose manifest lists all its jars.
constexpr StringRef fastJarMagic = "\xF0\x31\x54\x32", aotJarMagic = "\x0A\x07\xCA\x3E";
/// The main class follows the magic number and the version.
constexpr size_t mainClassOffset = 8;

/// What DataOutput.writeUTF has put at the start of `bytes`, or nothing if it does not fit.
static StringRef stringAt(StringRef bytes) {
  size_t length = bytes.size() < 2 ? 0 : support::endian::read16be(bytes.data());
  return length + 2 <= bytes.size() ? bytes.substr(2, length) : "";
}

/// What stands between the paths differs in each version of the index, so this looks for the paths
/// alone. The index names resources too, and those are no files of the folder.
static void findJars(StringRef index, StringRef folder, QuarkusIndex &found) {
  for (; !index.empty(); index = index.drop_front()) {
    StringRef name = stringAt(index);
    if (!name.ends_with(".jar") || name.contains('\0'))
      continue;
    std::string path = (folder + "/" + name).str();
    // The class path warns of a jar that has been lost.
    if (sys::fs::is_regular_file(path) || name.starts_with("lib/main/") || name.starts_with("app/"))
      found.jars.push_back(path);
    if (name.starts_with("app/"))
      found.ownJars.push_back(path);
  }
}

Expected<QuarkusIndex> jaot::readQuarkusIndex(StringRef runner) {
  SmallString<256> folder;
  if (std::error_code error = sys::fs::real_path(runner, folder))
    return inputError(runner, error);
  sys::path::remove_filename(folder);
  std::string path = (folder + "/quarkus/quarkus-application.dat").str();
  ErrorOr<std::unique_ptr<MemoryBuffer>> file = MemoryBuffer::getFile(path);
  if (!file)
    return createStringError(toString(inputError(path, file.getError())) + "; " +
                             sys::path::filename(runner) +
                             " needs the rest of the folder that Quarkus made");
  StringRef index = (*file)->getBuffer();
  StringRef mainClass = stringAt(index.substr(mainClassOffset));
  if (mainClass.empty() || !(index.starts_with(fastJarMagic) || index.starts_with(aotJarMagic)))
    return inputError(path, "not an index that jaot can read; have Quarkus make a single jar, with "
                            "-Dquarkus.package.jar.type=uber-jar");
  QuarkusIndex found{mainClass.str()};
  findJars(index, folder, found);
  return found;
}
