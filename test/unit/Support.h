// What several unit tests use.

#ifndef JAOT_UNIT_SUPPORT_H
#define JAOT_UNIT_SUPPORT_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include <gtest/gtest.h>
#include <random>

namespace jaot {

using Strings = std::vector<std::string>;

/// The same numbers on every run, so that a failure can be repeated.
class Random {
public:
  uint64_t bits() { return engine(); }
  size_t below(size_t limit) { return bits() % limit; }

  std::string text(size_t longest, llvm::StringRef alphabet) {
    std::string result(below(longest + 1), ' ');
    for (char &c : result)
      c = alphabet[below(alphabet.size())];
    return result;
  }

private:
  std::mt19937_64 engine{1}; // NOLINT(bugprone-random-generator-seed)
};

/// The message, or the empty string after a success.
inline std::string errorOf(llvm::Error error) { return toString(std::move(error)); }

template <typename T> std::string errorOf(llvm::Expected<T> result) {
  return errorOf(result.takeError());
}

class TemporaryFile {
public:
  explicit TemporaryFile(llvm::StringRef contents) {
    int descriptor = -1;
    llvm::SmallString<128> name;
    llvm::cantFail(llvm::errorCodeToError(
        llvm::sys::fs::createTemporaryFile("jaot-unit", "txt", descriptor, name)));
    llvm::raw_fd_ostream(descriptor, /*shouldClose=*/true) << contents;
    path = name.str();
  }
  TemporaryFile(const TemporaryFile &) = delete;
  ~TemporaryFile() { std::ignore = llvm::sys::fs::remove(path); }

  std::string path;
};

} // namespace jaot

#endif
