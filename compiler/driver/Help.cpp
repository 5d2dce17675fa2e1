#include "driver/Help.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace jaot;

/// The usual width of a terminal.
constexpr size_t lineWidth = 80;
/// Leaves room for most options with their value, such as "--target=TRIPLE".
constexpr size_t helpColumn = 20;

static auto listedRows(const OptionTable &table) {
  return make_filter_range(table.options, [](const OptionInfo &row) { return !row.help.empty(); });
}

/// Such as "-p, --module-path PATH".
static std::string spell(const OptionInfo &row) { return join(row.names, ", ") + row.value.str(); }

/// The first line is already written up to `margin`.
static void printWrapped(StringRef text, size_t margin, raw_ostream &out) {
  size_t column = margin;
  for (StringRef word : split(text, ' ')) {
    if (column > margin && column + 1 + word.size() > lineWidth) {
      (out << '\n').indent(margin);
      column = margin;
    } else if (column > margin) {
      out << ' ';
      ++column;
    }
    out << word;
    column += word.size();
  }
  out << '\n';
}

void jaot::printHelp(const OptionTable &table, raw_ostream &out) {
  for (auto [index, usage] : enumerate(table.usages))
    out << (index == 0 ? "usage: " : "       ") << table.command << ' ' << usage << '\n';
  out << '\n';
  printWrapped(table.summary, 0, out);
  StringRef group;
  for (const OptionInfo &row : listedRows(table)) {
    if (std::exchange(group, row.group) != row.group)
      out << '\n' << group << ":\n";
    std::string spelling = "  " + spell(row);
    out << spelling;
    if (spelling.size() < helpColumn)
      out.indent(helpColumn - spelling.size());
    else
      (out << '\n').indent(helpColumn);
    printWrapped(row.help, helpColumn, out);
  }
}

/// Keeps roff from turning dashes and quotes into characters that a shell does not take.
static std::string escapeRoff(StringRef text) {
  std::string escaped;
  for (char c : text)
    escaped += c == '-' ? "\\-" : c == '\'' ? "\\(aq" : c == '\\' ? "\\e" : std::string(1, c);
  return escaped;
}

void jaot::printManualSynopsis(const OptionTable &table, raw_ostream &out) {
  out << ".nf\n";
  for (StringRef usage : table.usages)
    out << "\\fB" << escapeRoff(table.command) << "\\fR " << escapeRoff(usage) << '\n';
  out << ".fi\n";
}

void jaot::printManualOptions(const OptionTable &table, raw_ostream &out) {
  StringRef group;
  for (const OptionInfo &row : listedRows(table)) {
    if (std::exchange(group, row.group) != row.group)
      out << ".SH " << group.upper() << '\n';
    std::string sentence = row.help.str() + ".";
    if (row.choices.empty() || !row.help.starts_with(row.choices.front()))
      sentence[0] = toUpper(sentence[0]);
    out << ".TP\n\\fB" << escapeRoff(spell(row)) << "\\fR\n" << escapeRoff(sentence) << '\n';
  }
}

void jaot::printCompletions(const OptionTable &table, raw_ostream &out) {
  auto printArm = [&](const Twine &pattern, ArrayRef<StringRef> choices) {
    out << "  '" << pattern << "') choices='" << join(choices, " ") << "' ;;\n";
  };
  std::vector<StringRef> names;
  for (const OptionInfo &row : listedRows(table)) {
    if (row.form != OptionForm::Prefix)
      append_range(names, row.names);
    if (!row.choices.empty())
      for (StringRef name : row.names)
        printArm(table.command + " " + name, row.choices);
  }
  sort(names);
  printArm(table.command, names);
}
