#include "link/OutputFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

static Error outputError(StringRef output, StringRef cause) {
  return createStringError(output + ": cannot write the output: " + cause.lower());
}

ScratchFile::ScratchFile(StringRef output) : output(output) {
  SmallString<16> fileName;
  fs::createUniquePath(".jaot-%%%%%%%%%%%%", fileName, /*MakeAbsolute=*/false);
  // lld gives a meaning to a leading '-' or '@'.
  name = sys::path::is_absolute(output) ? "" : "./";
  sys::path::append(name, sys::path::parent_path(output), fileName);
  sys::RemoveFileOnSignal(name);
}

ScratchFile::~ScratchFile() {
  std::ignore = fs::remove(name);
  sys::DontRemoveFileOnSignal(name);
}

Error ScratchFile::write(function_ref<void(raw_ostream &)> print, bool isExecutable) {
  int descriptor = -1;
  if (std::error_code error = fs::openFileForWrite(name, descriptor, fs::CD_CreateNew, fs::OF_None,
                                                   isExecutable ? 0777 : 0666))
    return outputError(output, error.message());
  raw_fd_ostream stream(descriptor, /*shouldClose=*/true, /*unbuffered=*/true);
  print(stream);
  stream.close();
  std::error_code error = stream.error();
  stream.clear_error();
  return error ? outputError(output, error.message()) : Error::success();
}

Error jaot::checkOutput(StringRef output) {
  fs::file_status status;
  std::error_code error = fs::status(output, status);
  if (fs::is_directory(status) || output.ends_with("/"))
    return outputError(output, "it is a folder");
  // The final rename would replace a device or a pipe.
  if (!error && !fs::is_regular_file(status))
    return outputError(output, "it is not a regular file");
  if (error && error != std::errc::no_such_file_or_directory)
    return outputError(output, error.message());
  return ScratchFile(output).write([](raw_ostream &) {});
}

Error jaot::writeOutput(StringRef output, StringRef bytes, bool isExecutable) {
  auto print = [&](raw_ostream &stream) {
    // One large write would put the file in the page cache in pieces of 2 MB, and Linux maps a
    // whole piece at a fault. A program would then look a third larger than it does once installed.
    constexpr size_t pieceSize = 16 << 10;
    for (StringRef rest = bytes; !rest.empty(); rest = rest.substr(pieceSize))
      stream << rest.take_front(pieceSize);
  };
  if (Error error = checkOutput(output))
    return error;
  ScratchFile copy(output);
  if (Error error = copy.write(print, isExecutable))
    return error;
  std::error_code error = fs::rename(copy.path(), output);
  return error ? outputError(output, error.message()) : Error::success();
}
