#include "Support.h"
#include "classpath/Jar.h"
#include "classpath/ZipWriter.h"

namespace jaot {
namespace {

using Files = std::vector<std::pair<std::string, std::string>>;

std::string zipOf(const Files &files) {
  ZipWriter writer;
  for (const auto &[name, contents] : files)
    writer.add(name, contents);
  return std::move(writer).finish().bytes;
}

llvm::Expected<Files> filesOf(llvm::StringRef bytes) {
  llvm::Expected<ZipFile> zip = ZipFile::open("a.jar", bytes);
  if (!zip)
    return zip.takeError();
  Files files;
  for (const ZipFile::Entry &entry : zip->entries()) {
    llvm::Expected<llvm::StringRef> contents = zip->read(entry);
    if (!contents)
      return contents.takeError();
    EXPECT_EQ(contents->size(), entry.size);
    files.emplace_back(entry.name, *contents);
  }
  return files;
}

const Files sample = {{"stored", "x"}, {"d/deflated", std::string(500, 'y')}};

TEST(Zip, ReadsWhatWasWritten) {
  Random random;
  for (int round = 0; round < 50; ++round) {
    Files files(random.below(6));
    for (auto &[name, contents] : files) {
      name = "f" + random.text(20, "ab/.");
      contents = random.text(300, "PK\x05\x06\x01\x02");
    }
    EXPECT_EQ(cantFail(filesOf(zipOf(files))), files);
  }
}

TEST(Zip, AllowsAScriptInFrontAndPaddingBehind) {
  EXPECT_EQ(cantFail(filesOf("#!/bin/sh\n" + zipOf(sample) + "padding")), sample);
}

TEST(Zip, TellsATruncatedJarFromOtherFiles) {
  std::string bytes = zipOf(sample);
  bytes.pop_back();
  EXPECT_EQ(errorOf(filesOf(bytes)),
            "a.jar: truncated or corrupt jar: it has no central directory");
  EXPECT_EQ(errorOf(filesOf("text")), "a.jar: not a jar file");
}

TEST(Zip, DamageGivesAnErrorThatNamesTheJar) {
  Random random;
  const std::string whole = zipOf(sample);
  int errors = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string bytes = whole;
    bytes[random.below(bytes.size())] = static_cast<char>(random.bits());
    if (std::string error = errorOf(filesOf(bytes)); !error.empty()) {
      EXPECT_TRUE(error.starts_with("a.jar: ")) << error;
      ++errors;
    }
  }
  EXPECT_GT(errors, 100);
}

std::string findInJar(const Files &files, llvm::StringRef name) {
  std::string bytes = zipOf(files);
  std::unique_ptr<Jar> jar = cantFail(Jar::open(ZipFile::open("a.jar", bytes)));
  return cantFail(jar->find(name)).value_or("absent").str();
}

TEST(Jar, TakesTheLaterOfTwoEntries) { EXPECT_EQ(findInJar({{"a", "1"}, {"a", "2"}}, "a"), "2"); }

TEST(Jar, TakesTheNewestVersionThatJava25CanRunIfTheManifestAsks) {
  Files files = {{"META-INF/versions/26/a", "26"},
                 {"META-INF/versions/21/a", "21"},
                 {"META-INF/versions/9/a", "9"},
                 {"a", "base"}};
  EXPECT_EQ(findInJar(files, "a"), "base");
  files.emplace_back("META-INF/MANIFEST.MF", "Multi-Release: true\n");
  EXPECT_EQ(findInJar(files, "a"), "21");
}

} // namespace
} // namespace jaot
