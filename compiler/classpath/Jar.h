// A zip file as a class loader sees it: with a manifest, and with Multi-Release versions applied.

#ifndef JAOT_CLASSPATH_JAR_H
#define JAOT_CLASSPATH_JAR_H

#include "classpath/Container.h"
#include "classpath/Manifest.h"
#include "classpath/ZipFile.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot {

/// What the JDK's verifier says of an entry of a signed jar: see Signatures.h.
struct Verdict {
  /// Why `java` would not load it, or empty.
  std::string refusal;
  std::shared_ptr<const Signers> signers;
};

struct JarVerdicts {
  llvm::StringMap<Verdict> byEntry;
  /// For the entries that have none of their own.
  Verdict others;
};

class Jar final : public Container {
public:
  static llvm::Expected<std::unique_ptr<Jar>> open(llvm::StringRef path) {
    return open(ZipFile::open(path));
  }
  static llvm::Expected<std::unique_ptr<Jar>> open(llvm::Expected<ZipFile> zip);
  /// One that is a file of this jar, which must outlive it.
  llvm::Expected<std::unique_ptr<Jar>> openNested(llvm::StringRef name);

  /// Makes the files of `folder` those of the root. The names end in a slash.
  void hoist(llvm::StringRef folder);
  void hide(llvm::StringRef folder);
  /// The names of all entries, in the order of the archive.
  auto names() const {
    return llvm::map_range(zip.entries(), [](const ZipFile::Entry &entry) { return entry.name; });
  }

  const std::optional<Manifest> &manifest() const { return parsedManifest; }

  /// Whether it has a signature block, valid or not.
  bool seemsSigned() const;
  const ZipFile &archive() const { return zip; }
  void setVerdicts(JarVerdicts found) { verdicts = std::move(found); }

  llvm::StringRef path() const override { return zip.path(); }
  llvm::Expected<std::optional<llvm::StringRef>> find(llvm::StringRef name) override;
  void list(std::vector<std::string> &names) const override;
  std::optional<uint32_t> timeOf(llvm::StringRef name) const override;
  const Signers *signersOf(llvm::StringRef name) const override {
    return verdictOn(name).signers.get();
  }
  llvm::StringRef refusalOf(llvm::StringRef name) const override { return verdictOn(name).refusal; }

private:
  struct File {
    const ZipFile::Entry *entry = nullptr;
    /// The Java release that this version is for, or zero for the base version.
    unsigned release = 0;
    /// Kept after the first read.
    std::optional<llvm::StringRef> bytes;
  };

  explicit Jar(ZipFile zip) : zip(std::move(zip)) {}

  const Verdict &verdictOn(llvm::StringRef name) const;
  llvm::Error readManifest();
  void indexFiles();
  void applyVersions();

  ZipFile zip;
  std::optional<Manifest> parsedManifest;
  JarVerdicts verdicts;
  llvm::DenseMap<llvm::StringRef, File> files;
};

} // namespace jaot

#endif
