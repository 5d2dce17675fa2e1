#include "driver/OptionTable.h"
#include "Support.h"
#include "abi/Settings.h"
#include "llvm/ADT/StringSet.h"

namespace jaot {
namespace {

/// Each argument as "name|value", where the name is the first of its row.
Strings readAll(const OptionTable &table, const Strings &words) {
  Strings read;
  for (llvm::ArrayRef<std::string> rest = words; !rest.empty();) {
    Argument argument = cantFail(table.read(rest));
    read.push_back(argument.info ? (argument.info->names[0] + "|" + argument.value).str() : "none");
  }
  return read;
}

TEST(OptionTable, TakesAValueInEachForm) {
  EXPECT_EQ(readAll(jaotOptions(), {"--export=a=b", "--class-path", "-g", "-j4", "-jar", "x"}),
            (Strings{"--export|a=b", "-cp|-g", "-j|4", "-jar|x"}));
}

TEST(OptionTable, ASwitchTakesNoValue) {
  EXPECT_EQ(readAll(jaotOptions(), {"--pie", "--pie=no"}), (Strings{"--pie|", "none"}));
}

TEST(OptionTable, AWholeNameGoesBeforeAPrefix) {
  EXPECT_EQ(readAll(nativeImageOptions(), {"-H:Name=a", "-H:Names=a", "--pgo", "Main"}),
            (Strings{"-H:Name|a", "-H:|a", "--pgo|", "none"}));
}

TEST(OptionTable, SuggestsOnlyWhatIsNear) {
  EXPECT_EQ(errorOf(jaotOptions().unknownOption("--locale=de")),
            "unknown option '--locale=de'; did you mean '--locales'?");
  EXPECT_EQ(errorOf(jaotOptions().unknownOption("-z")), "unknown option '-z'; see 'jaot --help'");
}

TEST(OptionTable, NoNameStandsTwice) {
  for (const OptionTable *table : {&jaotOptions(), &nativeImageOptions()}) {
    llvm::StringSet<> seen;
    for (const OptionInfo &row : table->options)
      for (llvm::StringRef name : row.names)
        EXPECT_TRUE(seen.insert(name).second) << name.str();
  }
}

// Options.cpp never looks these up by their id, so one that the runtime did not know would be lost.
TEST(OptionTable, TheRuntimeKnowsTheDefaultsOfTheExecutable) {
  llvm::StringRef group = infoOf(JaotOption::MaxHeap).group;
  for (const OptionInfo &row : jaotOptions().options) {
    if (row.group != group)
      continue;
    for (llvm::StringRef name : row.names) {
      EXPECT_NE(abi::Settings().read(name), abi::OptionKind::Unknown) << name.str();
      EXPECT_EQ(abi::Settings::takesNextWord(name), row.form == OptionForm::Valued) << name.str();
    }
  }
}

} // namespace
} // namespace jaot
