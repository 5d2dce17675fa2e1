#include "launcher/Words.h"
#include "Support.h"
#include "driver/ArgumentFile.h"

namespace jaot {
namespace {

Strings toStrings(const Words &words) { return {words.values, words.values + words.count}; }

Strings splitByLauncher(llvm::StringRef text) {
  Words words;
  EXPECT_TRUE(splitArgumentFile(TemporaryFile(text).path.c_str(), words));
  return toStrings(words);
}

Strings splitByCompiler(llvm::StringRef text, ArgumentSyntax syntax = ArgumentSyntax::Java) {
  TemporaryFile file(text);
  return cantFail(expandArgumentFiles({("@" + file.path).c_str()}, syntax));
}

TEST(Variable, QuotesGroupAndNothingEscapes) {
  Words words;
  EXPECT_TRUE(splitVariable(" -Da='x y'z\t\"it's\" '' c\\ d ", words));
  EXPECT_EQ(toStrings(words), (Strings{"-Da=x yz", "it's", "", "c\\", "d"}));
}

TEST(Variable, RefusesAnOpenQuote) {
  Words words;
  EXPECT_FALSE(splitVariable("a 'b", words));
}

TEST(ArgumentFile, HasCommentsEscapesAndContinuedLines) {
  const char *text = "\xEF\xBB\xBF# comment\r\na\\n 'b\\n#' \"c\\\n    d\" @e";
  Strings expected = {"a\\n", "b\n#", "cd", "@e"};
  EXPECT_EQ(splitByLauncher(text), expected);
  EXPECT_EQ(splitByCompiler(text), expected);
}

TEST(ArgumentFile, GivesBackAnyQuotedWords) {
  Random random;
  for (int round = 0; round < 100; ++round) {
    Strings words(random.below(20));
    std::string text;
    for (std::string &word : words) {
      word = random.text(8, "an \t\n\\\"'#");
      text += '"';
      for (char c : word)
        text += c == '\n' ? "\\n" : std::string(c == '"' || c == '\\' ? "\\" : "") + c;
      text += random.below(2) ? "\" " : "\"\r\n";
    }
    EXPECT_EQ(splitByLauncher(text), words) << text;
    EXPECT_EQ(splitByCompiler(text), words) << text;
  }
}

TEST(ArgumentFile, TheLauncherClosesAQuoteAtTheEndOfItsLine) {
  EXPECT_EQ(splitByLauncher("'a b\nc"), (Strings{"a b", "c"}));
}

TEST(ArgumentFile, TheCompilerNamesTheLineOfAnOpenQuote) {
  TemporaryFile file("a\n'b\nc'");
  EXPECT_EQ(errorOf(expandArgumentFiles({("@" + file.path).c_str()}, ArgumentSyntax::Java)),
            file.path + ": line 2: a quote is not closed");
}

TEST(ArgumentFile, TwoAtSignsStandForOne) {
  EXPECT_EQ(cantFail(expandArgumentFiles({"@@a", "b@"}, ArgumentSyntax::Java)),
            (Strings{"@a", "b@"}));
}

TEST(ArgumentFile, ThatOfNativeImageKeepsPatternsWhole) {
  EXPECT_EQ(splitByCompiler("\\Q/a b.jar\\E\nc\\\\d \"\\w\"", ArgumentSyntax::NativeImage),
            (Strings{"\\Q/a b.jar\\E", "c\\d", "\\w"}));
}

} // namespace
} // namespace jaot
