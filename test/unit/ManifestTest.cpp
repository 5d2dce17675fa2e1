#include "classpath/Manifest.h"
#include "Support.h"
#include "classpath/NativeImageConfig.h"

namespace jaot {
namespace {

TEST(Manifest, IgnoresTheCaseOfNamesAndTakesTheLastValue) {
  EXPECT_EQ(Manifest("main-class: A\nMAIN-CLASS: B\n").get("Main-Class").str(), "B");
}

TEST(Manifest, JoinsLinesHoweverTheyAreBroken) {
  const Strings breaks = {"\n", "\r", "\r\n"};
  Random random;
  for (int round = 0; round < 200; ++round) {
    const std::string &lineBreak = breaks[random.below(breaks.size())];
    std::string value = random.text(60, "ab :"), text = "Key: ";
    for (char c : value)
      text += (random.below(8) == 0 ? lineBreak + " " : "") + c;
    EXPECT_EQ(Manifest(text + lineBreak).get("Key").str(), value) << text;
  }
}

TEST(Manifest, IgnoresALastLineWithNoBreak) {
  Manifest manifest("A: 1\nB: 2");
  EXPECT_EQ(manifest.get("A").str(), "1");
  EXPECT_EQ(manifest.get("B").str(), "");
  EXPECT_EQ(manifest.unterminatedLine().str(), "B: 2");
}

TEST(Manifest, HasNoAttributesAfterAMalformedLine) {
  Manifest manifest("A: 1\n more\nB:2\n");
  EXPECT_EQ(manifest.defect().str(), "line 3 is not of the form 'Name: value'");
  EXPECT_EQ(manifest.get("A").str(), "");
}

TEST(Manifest, KeepsSectionsApart) {
  std::vector<Manifest> sections = Manifest::sectionsOf("A: 1\n\n\nName: p/\nA: 2\n");
  ASSERT_EQ(sections.size(), 2U);
  EXPECT_EQ(sections[0].get("A").str(), "1");
  EXPECT_EQ(sections[1].get("A").str(), "2");
}

TEST(Manifest, ReadsClassPathAsUrls) {
  Manifest manifest("Class-Path: a%20b.jar  ../c.jar classes/ . file:/d.jar ftp:e.jar\n");
  EXPECT_EQ(manifest.classPath("/app/lib"), (Strings{"/app/lib/a b.jar", "/app/c.jar",
                                                     "/app/lib/classes/", "/app/lib/", "/d.jar"}));
}

TEST(NativeImageProperties, GiveTheNameAndTheArguments) {
  const char *text = "# Args = no\nArgs : -Da=\\u0041 \\\r\n   -H:F=${.}/r.json\nImageName tool\n";
  EXPECT_EQ(readNativeImageProperties("M/g/native-image.properties", text),
            (Strings{"-H:Name=tool", "-Da=A", "-H:F=M/g/r.json"}));
}

TEST(NativeImageConfig, ExcludesByJavaPatterns) {
  NativeImageConfig config;
  ASSERT_EQ(errorOf(config.exclude("--exclude-config", "\\Q/lib/a+b\\E-\\d\\.jar", "^/META-INF/")),
            "");
  EXPECT_TRUE(config.excludes("/lib/a+b-1.jar", "META-INF/x"));
  EXPECT_FALSE(config.excludes("/lib/aab-1.jar", "META-INF/x"));
  EXPECT_FALSE(config.excludes("/lib/a+b-1.jar", "p/META-INF/x"));
  EXPECT_TRUE(
      errorOf(config.exclude("--exclude-config", "(", "x")).starts_with("--exclude-config '(': "));
}

} // namespace
} // namespace jaot
