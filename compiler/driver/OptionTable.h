// The options of each command, as one table: JaotOptions.def or NativeImageOptions.def. The parser,
// --help, the manual page and the completion for bash are all made from it.
//
// llvm::cl is not used: its options are global, and libLLVM registers thousands of its own.

#ifndef JAOT_DRIVER_OPTIONTABLE_H
#define JAOT_DRIVER_OPTIONTABLE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace jaot {

enum class JaotOption : uint8_t {
#define OPTION(id, ...) id,
#include "driver/JaotOptions.def"
};

enum class NativeImageOption : uint8_t {
  /// It has the same spelling and meaning as an option of jaot.
  AsInJaot,
#define OPTION(id, ...) id,
#include "driver/NativeImageOptions.def"
};

/// How an option is written.
enum class OptionForm : uint8_t {
  /// The name alone.
  Switch,
  /// A value follows, after '=' or as the next word.
  Valued,
  /// As Valued, and digits may also follow the name directly, as in -j4.
  Counted,
  /// A value may follow after '='.
  Joined,
  /// Any word that starts with the name, unless a row of another form matches it.
  Prefix,
};

/// A row of a table.
struct OptionInfo {
  std::vector<llvm::StringRef> names;
  OptionForm form = OptionForm::Switch;
  /// What the help shows after the name, such as " FILE" or "=LIST".
  llvm::StringRef value;
  /// The values that the completion offers.
  std::vector<llvm::StringRef> choices;
  /// Starts in lower case and has no full stop. Without it, the option is accepted but not listed.
  llvm::StringRef help;
  /// Whether the native-image.properties of a jar may not give it.
  bool isForCommandLineOnly = false;
  /// The heading that it stands under.
  llvm::StringRef group;
  /// A JaotOption or a NativeImageOption.
  uint8_t id = 0;

  /// "a, b or c".
  std::string listChoices() const;
};

/// One option or input of a command line.
struct Argument {
  /// Null if the table has no row for the word.
  const OptionInfo *info = nullptr;
  llvm::StringRef word;
  /// The word, up to any '='.
  llvm::StringRef name;
  llvm::StringRef value;
};

struct OptionTable {
  llvm::StringRef command;
  /// The ways to call the command, without its name.
  std::vector<llvm::StringRef> usages;
  llvm::StringRef summary;
  std::vector<OptionInfo> options;

  /// Takes the first of `words`, and the second if that is its value.
  llvm::Expected<Argument> read(llvm::ArrayRef<std::string> &words) const;
  /// Suggests the nearest name, if one is near.
  llvm::Error unknownOption(llvm::StringRef word) const;
};

const OptionTable &jaotOptions();
const OptionTable &nativeImageOptions();

const OptionInfo &infoOf(JaotOption option);

} // namespace jaot

#endif
