#include "classpath/Jar.h"
#include "classpath/InputError.h"
#include "classpath/JdkLocator.h"

using namespace llvm;
using namespace jaot;

/// The JDK honours META-INF/versions/8 too, although the feature came with Java 9.
constexpr unsigned oldestVersionedRelease = 8;
/// Far above any real jar. It bounds the memory that a crafted directory can take.
constexpr size_t maxEntries = 1'000'000;

Expected<std::unique_ptr<Jar>> Jar::open(Expected<ZipFile> zip) {
  if (!zip)
    return zip.takeError();
  if (zip->entries().size() > maxEntries)
    return inputError(zip->path(), "it has more entries than the limit of " + Twine(maxEntries));
  std::unique_ptr<Jar> jar(new Jar(std::move(*zip)));
  if (Error error = jar->readManifest())
    return error;
  jar->indexFiles();
  const std::optional<Manifest> &manifest = jar->manifest();
  if (manifest && manifest->isMultiRelease())
    jar->applyVersions();
  return jar;
}

Expected<std::unique_ptr<Jar>> Jar::openNested(StringRef name) {
  std::optional<StringRef> bytes;
  if (Error error = find(name).moveInto(bytes))
    return error;
  if (!bytes)
    return inputError(path(), "it lacks " + name);
  Expected<ZipFile> nested = ZipFile::open((path() + "!/" + name).str(), *bytes);
  if (nested)
    nested->countTowards(zip);
  return open(std::move(nested));
}

void Jar::hoist(StringRef folder) {
  for (const ZipFile::Entry &entry : zip.entries())
    if (StringRef name = entry.name;
        name.consume_front(folder) && !entry.name.ends_with("/") && name != "META-INF/MANIFEST.MF")
      files[name] = {.entry = &entry};
  hide(folder);
}

void Jar::hide(StringRef folder) {
  for (StringRef name : names())
    if (name.starts_with(folder))
      files.erase(name);
}

Error Jar::readManifest() {
  for (const ZipFile::Entry &entry : reverse(zip.entries())) {
    if (!entry.name.equals_insensitive("META-INF/MANIFEST.MF"))
      continue;
    Expected<StringRef> text = zip.read(entry);
    if (!text)
      return text.takeError();
    parsedManifest.emplace(*text);
    break;
  }
  return Error::success();
}

/// Of two entries with one name, `java` takes the later.
void Jar::indexFiles() {
  files.reserve(zip.entries().size());
  for (const ZipFile::Entry &entry : zip.entries())
    if (!entry.name.ends_with("/"))
      files[entry.name] = {.entry = &entry};
}

void Jar::applyVersions() {
  for (const ZipFile::Entry &entry : zip.entries()) {
    StringRef name = entry.name;
    unsigned release = 0;
    if (!name.consume_front("META-INF/versions/") || name.starts_with("0") ||
        name.consumeInteger(10, release) || !name.consume_front("/"))
      continue;
    if (release < oldestVersionedRelease || release > javaRelease || entry.name.ends_with("/") ||
        name.starts_with("META-INF/"))
      continue;
    if (File &file = files[name]; release >= file.release)
      file = {.entry = &entry, .release = release};
  }
}

Expected<std::optional<StringRef>> Jar::find(StringRef name) {
  auto found = files.find(name);
  if (found == files.end())
    return std::nullopt;
  File &file = found->second;
  if (!file.bytes)
    if (Error error = zip.read(*file.entry).moveInto(file.bytes))
      return error;
  if (StringRef refusal = refusalOf(name); !refusal.empty())
    return inputError(path() + ": " + file.entry->name,
                      "it has changed since the jar was signed, or the signature is broken: " +
                          refusal);
  return file.bytes;
}

void Jar::list(std::vector<std::string> &names) const {
  for (const auto &[name, file] : files)
    names.emplace_back(name);
}

std::optional<uint32_t> Jar::timeOf(StringRef name) const {
  auto found = files.find(name);
  return found == files.end() ? std::nullopt : std::optional(found->second.entry->time);
}

bool Jar::seemsSigned() const {
  return parsedManifest && any_of(names(), [](StringRef name) {
           return name.starts_with_insensitive("META-INF/") &&
                  (name.ends_with_insensitive(".RSA") || name.ends_with_insensitive(".DSA") ||
                   name.ends_with_insensitive(".EC"));
         });
}

const Verdict &Jar::verdictOn(StringRef name) const {
  static const Verdict none;
  const ZipFile::Entry *entry = files.lookup(name).entry;
  if (!entry)
    return none;
  auto found = verdicts.byEntry.find(entry->name);
  return found == verdicts.byEntry.end() ? verdicts.others : found->second;
}
