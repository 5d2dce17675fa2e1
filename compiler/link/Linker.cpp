// lld reads and writes only files, and removes its output before it writes. So it works on
// scratch files beside the output, and the result is renamed into place.

#include "link/Linker.h"
#include "Config.h"
#include "lld/Common/Driver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ArchiveWriter.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/StringSaver.h"

LLD_HAS_DRIVER(elf)

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

namespace {

/// A fresh name in the output's folder. Its file is removed at the end of the scope, or on a
/// signal.
class ScratchFile {
public:
  explicit ScratchFile(StringRef output) {
    SmallString<16> fileName;
    fs::createUniquePath(".jaot-%%%%%%%%%%%%", fileName, /*MakeAbsolute=*/false);
    // lld gives a meaning to a leading '-' or '@'.
    name = sys::path::is_absolute(output) ? "" : "./";
    sys::path::append(name, sys::path::parent_path(output), fileName);
    sys::RemoveFileOnSignal(name);
  }
  ScratchFile(const ScratchFile &) = delete;
  ScratchFile &operator=(const ScratchFile &) = delete;
  ~ScratchFile() {
    std::ignore = fs::remove(name);
    sys::DontRemoveFileOnSignal(name);
  }

  const char *path() { return name.c_str(); }

  std::error_code write(StringRef bytes) {
    std::error_code error;
    raw_fd_ostream stream(name, error, fs::CD_CreateNew);
    if (error)
      return error;
    // One large write would put the file in the page cache in pieces of 2 MB, and Linux maps a
    // whole piece at a fault. A program would then look a third larger than it does once installed.
    constexpr size_t pieceSize = 16 << 10;
    stream.SetUnbuffered();
    for (; !bytes.empty(); bytes = bytes.substr(pieceSize))
      stream << bytes.take_front(pieceSize);
    stream.close();
    error = stream.error();
    stream.clear_error();
    return error;
  }

private:
  SmallString<256> name;
};

} // namespace

static Error outputError(StringRef output, StringRef cause) {
  return createStringError(output + ": cannot write the output: " + cause.lower());
}

Error jaot::checkOutput(StringRef output) {
  fs::file_status status;
  std::error_code error = fs::status(output, status);
  if (fs::is_directory(status) || output.ends_with("/"))
    return outputError(output, "it is a folder");
  // The final rename would replace a device or a pipe.
  if (!error && !fs::is_regular_file(status))
    return outputError(output, "it is not a regular file");
  if (!error || error == std::errc::no_such_file_or_directory)
    error = ScratchFile(output).write("");
  return error ? outputError(output, error.message()) : Error::success();
}

/// Members are named by position, since their names can reach the symbol table.
static Expected<std::unique_ptr<MemoryBuffer>> packObjects(ArrayRef<StringRef> objectContents) {
  BumpPtrAllocator arena;
  StringSaver names(arena);
  std::vector<NewArchiveMember> members;
  for (auto [index, contents] : enumerate(objectContents))
    members.emplace_back(MemoryBufferRef(contents, names.save(Twine(index) + ".o")));
  return writeArchiveToBuffer(members, SymtabWritingMode::NoSymtab, object::Archive::K_GNU,
                              /*Deterministic=*/true, /*Thin=*/false);
}

static Error runLld(const char *objects, const char *runtimeArchive, const char *executable) {
  std::vector<const char *> arguments = {
      "ld.lld", "-melf_x86_64", "--no-pie", "--dynamic-linker=/lib64/ld-linux-x86-64.so.2",
      "--hash-style=gnu", "--eh-frame-hdr", "--build-id=fast", "--as-needed", "--gc-sections",
      // The loader takes the executable for the libjvm.so that a JNI library may be linked to.
      "--soname=libjvm.so", "--export-dynamic-symbol=JNI_GetCreatedJavaVMs",
      // Only __start_ and __stop_ symbols reach jaot_functions.
      "-znostart-stop-gc", "-znoexecstack", "-znow", "-o", executable};
  append_range(arguments, config::startFiles);
  append_values(arguments, "--whole-archive", objects, "--no-whole-archive", runtimeArchive);
  append_range(arguments, config::libraries);
  append_range(arguments, config::endFiles);

  std::string messages;
  raw_string_ostream stream(messages);
  if (lld::lldMain(arguments, stream, stream, {{lld::Gnu, &lld::elf::link}}).retCode != 0)
    return createStringError("linking failed: " + StringRef(messages).trim());
  return Error::success();
}

static std::error_code install(StringRef linked, StringRef output) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> contents = MemoryBuffer::getFile(linked);
  ErrorOr<fs::perms> permissions = fs::getPermissions(linked);
  if (!contents || !permissions)
    return contents ? permissions.getError() : contents.getError();
  ScratchFile copy(output);
  std::error_code error = copy.write((*contents)->getBuffer());
  if (!error)
    error = fs::setPermissions(copy.path(), *permissions);
  return error ? error : fs::rename(copy.path(), output);
}

Error jaot::linkExecutable(ArrayRef<StringRef> objectContents, StringRef runtimeArchive,
                           StringRef output) {
  if (Error error = checkOutput(output))
    return error;
  Expected<std::unique_ptr<MemoryBuffer>> archive = packObjects(objectContents);
  if (!archive)
    return archive.takeError();

  ScratchFile objects(output), executable(output);
  if (std::error_code error = objects.write((*archive)->getBuffer()))
    return outputError(output, error.message());
  archive->reset();
  if (Error error = runLld(objects.path(), runtimeArchive.str().c_str(), executable.path()))
    return createStringError(output + ": " + toString(std::move(error)));
  if (std::error_code error = install(executable.path(), output))
    return outputError(output, error.message());
  return Error::success();
}
