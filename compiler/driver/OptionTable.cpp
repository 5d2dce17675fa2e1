#include "driver/OptionTable.h"
#include "opt/Pass.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace jaot;
using enum OptionForm;

namespace {

/// Gives each row its id, and the heading above it.
struct Rows {
  template <typename Id> void add(Id id, OptionInfo row) {
    row.group = group;
    row.id = static_cast<uint8_t>(id);
    all.push_back(std::move(row));
  }

  void addAsInJaot(JaotOption option, bool isForCommandLineOnly) {
    add(NativeImageOption::AsInJaot, infoOf(option));
    all.back().isForCommandLineOnly = isForCommandLineOnly;
  }

  StringRef group;
  std::vector<OptionInfo> all;
};

} // namespace

static std::vector<OptionInfo> jaotRows() {
  Rows rows;
#define GROUP(heading) rows.group = heading;
#define OPTION(id, ...) rows.add(JaotOption::id, {__VA_ARGS__});
#include "driver/JaotOptions.def"
  return rows.all;
}

static std::vector<OptionInfo> nativeImageRows() {
  Rows rows;
#define GROUP(heading) rows.group = heading;
#define OPTION(id, ...) rows.add(NativeImageOption::id, {__VA_ARGS__});
#define AS_IN_JAOT(id) rows.addAsInJaot(JaotOption::id, false);
#define OF_JAOT_ALONE(id) rows.addAsInJaot(JaotOption::id, true);
#include "driver/NativeImageOptions.def"
  return rows.all;
}

const OptionTable &jaot::jaotOptions() {
  static const OptionTable table = {.command = "jaot",
                                    .usages = {"[options] Main.jar", "[options] -cp PATH pkg.Main",
                                               "[options] -p PATH -m module[/pkg.Main]",
                                               "[options] [-cp PATH] Main.java [Other.java ...]",
                                               "[options] jdk.pkg.Main"},
                                    .summary = "Compiles a Java program to a native executable.",
                                    .options = jaotRows()};
  return table;
}

const OptionTable &jaot::nativeImageOptions() {
  static const OptionTable table = {
      .command = "native-image",
      .usages = {"[options] pkg.Main [name]", "[options] -jar Main.jar [name]",
                 "[options] -m module[/pkg.Main] [name]"},
      .summary = "Runs jaot with the options of GraalVM's native-image. Those that jaot does not "
                 "need are accepted with a note.",
      .options = nativeImageRows()};
  return table;
}

const OptionInfo &jaot::infoOf(JaotOption option) {
  return jaotOptions().options[static_cast<size_t>(option)];
}

std::string OptionInfo::listChoices() const {
  return join(ArrayRef(choices).drop_back(), ", ") + " or " + choices.back().str();
}

static bool isNameAndDigit(StringRef word, StringRef name) {
  return word.consume_front(name) && !word.empty() && isDigit(word[0]);
}

static Argument findRow(ArrayRef<OptionInfo> rows, StringRef word) {
  auto [written, value] = word.split('=');
  Argument fallback = {nullptr, word, written, value};
  for (const OptionInfo &row : rows)
    for (StringRef name : row.names) {
      if (row.form == Prefix) {
        if (word.starts_with(name))
          fallback.info = &row;
      } else if (name == (row.form == Switch ? word : written)) {
        return {&row, word, written, value};
      } else if (row.form == Counted && isNameAndDigit(word, name)) {
        return {&row, word, name, word.drop_front(name.size())};
      }
    }
  return fallback;
}

Expected<Argument> OptionTable::read(ArrayRef<std::string> &words) const {
  Argument argument = findRow(options, words.consume_front());
  if (!argument.info || (argument.info->form != Valued && argument.info->form != Counted))
    return argument;
  if (argument.name == argument.word && !words.empty())
    argument.value = words.consume_front();
  if (argument.value.empty())
    return createStringError("option '" + argument.name + "' needs a value");
  return argument;
}

Error OptionTable::unknownOption(StringRef word) const {
  // A third of the name may be wrong, since every short option is near every other, and never so
  // much that the guess is another word.
  constexpr size_t mostEdits = 3;
  StringRef written = word.split('=').first, nearest;
  unsigned limit = std::min(mostEdits, (written.size() - 1) / 3);
  for (const OptionInfo &row : options)
    for (StringRef name : row.names) {
      unsigned edits = written.edit_distance(name);
      if (row.form != Prefix && edits > 0 && edits <= limit) {
        nearest = name;
        limit = edits - 1;
      }
    }
  std::string start = ("unknown option '" + word + "'; ").str();
  return nearest.empty() ? createStringError(start + "see '" + command + " --help'")
                         : createStringError(start + "did you mean '" + nearest + "'?");
}
