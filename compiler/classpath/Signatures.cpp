#include "classpath/Signatures.h"
#include "classpath/InputError.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

/// SignatureCheck.java describes the format.
static Error readVerdicts(StringRef bytes, ArrayRef<Jar *> jars) {
  DataExtractor data(bytes, /*IsLittleEndian=*/false, /*AddressSize=*/8);
  DataExtractor::Cursor cursor(0);
  auto readText = [&] { return data.getBytes(cursor, data.getU32(cursor)); };
  std::vector<std::shared_ptr<const Signers>> signers = {nullptr};
  for (Jar *jar : jars) {
    JarVerdicts verdicts;
    verdicts.others.refusal = readText();
    for (uint32_t left = data.getU32(cursor); cursor && left > 0; --left) {
      Verdict &verdict = verdicts.byEntry[readText()];
      verdict.refusal = readText();
      size_t index = std::min<size_t>(data.getU32(cursor), signers.size());
      if (index == signers.size())
        signers.push_back(std::make_shared<Signers>(
            Signers{static_cast<int32_t>(data.getU32(cursor)), readText().str()}));
      verdict.signers = signers[index];
    }
    jar->setVerdicts(std::move(verdicts));
  }
  return cursor.takeError();
}

/// The JVM gets a copy, since the jar may be inside another, or have a name that Java cannot spell.
static Error copyJar(const Jar &jar, const Twine &path) {
  if (Error error = jar.archive().checkExpansion())
    return error;
  return writeToOutput(path.str(), [&](raw_ostream &out) {
    out << jar.archive().bytes();
    return Error::success();
  });
}

Error jaot::checkSignatures(ArrayRef<Jar *> jars, StringRef jdkHome, StringRef supportJar) {
  auto fail = [&](const Twine &cause) {
    return inputError(jars.front()->path(), "its signature cannot be checked: " + cause);
  };
  SmallString<128> scratch;
  if (std::error_code error = fs::createUniqueDirectory("jaot", scratch))
    return fail("no temporary folder: " + error.message());
  scope_exit removeScratch([&] { std::ignore = fs::remove_directories(scratch); });
  for (auto [index, jar] : enumerate(jars))
    if (Error error = copyJar(*jar, scratch + "/" + Twine(index) + ".jar"))
      return error;

  std::string java = (jdkHome + "/bin/java").str(), count = utostr(jars.size()), failure;
  StringRef words[] = {java,
                       "-XX:TieredStopAtLevel=1",
                       "-XX:+UseSerialGC",
                       "-XX:-UsePerfData",
                       "-cp",
                       supportJar,
                       "jaot.tools.SignatureCheck",
                       scratch,
                       count};
  // No JAVA_TOOL_OPTIONS may change the verdicts.
  StringRef environment[] = {"LC_ALL=C.UTF-8"};
  if (sys::ExecuteAndWait(java, words, environment, {}, 0, 0, &failure) != 0)
    return fail(failure.empty() ? java + " failed" : failure);
  ErrorOr<std::unique_ptr<MemoryBuffer>> verdicts = MemoryBuffer::getFile(scratch + "/verdicts");
  return verdicts ? readVerdicts((*verdicts)->getBuffer(), jars)
                  : fail(verdicts.getError().message());
}
