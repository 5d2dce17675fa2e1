#include "classpath/ClassPath.h"
#include "classpath/Folder.h"
#include "classpath/InputError.h"
#include "classpath/Jar.h"
#include "classpath/JdkImage.h"
#include "classpath/Omissions.h"
#include "classpath/Signatures.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

struct ClassPath::Contents {
  Contents(StringRef jdkHome, JdkImage image, std::unique_ptr<Jar> support)
      : jdkHome(jdkHome), image(std::move(image)), support(std::move(support)) {}

  Jar &keep(std::unique_ptr<Jar> jar, std::vector<std::unique_ptr<Container>> &path);
  void addRunTimeFolder(StringRef path, StringRef runTimePath);
  std::optional<ZipFile> openOrPassOver(StringRef path, const Twine &place);
  void addNamedByManifest(const Jar &jar, StringRef jarPath, StringRef runTimeJarPath);
  void findPackagesWithRivalSigners();

  std::string jdkHome;
  JdkImage image;
  std::unique_ptr<Jar> support;
  std::vector<std::unique_ptr<Container>> application;
  std::vector<std::unique_ptr<Container>> modulePath;
  /// Empty before the boot.
  StringSet<> bootLayer;
  /// Each jar and folder counts once, which also ends cycles of Class-Path attributes.
  DenseSet<fs::UniqueID> added;
  /// The paths that were passed over.
  StringSet<> unusable;
  std::vector<Jar *> signedJars;
  StringSet<> packagesWithRivalSigners;
  std::vector<std::string> warnings;
  /// To list a module takes a pass over the whole image.
  StringMap<std::vector<std::string>> moduleListings;
  BumpPtrAllocator arena;
  UniqueStringSaver moduleNames{arena};
};

static Expected<std::optional<Resource>> asResource(Expected<std::optional<StringRef>> found,
                                                    Resource::Origin origin, StringRef module,
                                                    StringRef container) {
  if (!found)
    return found.takeError();
  const std::optional<StringRef> &bytes = *found;
  if (!bytes)
    return std::nullopt;
  return Resource{*bytes, origin, module, container};
}

static Expected<std::optional<Resource>> findIn(Container &container, StringRef name) {
  Expected<std::optional<Resource>> found = asResource(
      container.find(name), Resource::Origin::Application, container.module, container.path());
  // The JDK checks a signed module too, but gives its classes no signers.
  if (found && container.module.empty())
    if (std::optional<Resource> &resource = *found)
      resource->signers = container.signersOf(name);
  return found;
}

static StringRef packageOf(StringRef name) {
  return name.contains('/') ? name.rsplit('/').first : "";
}

/// File names are in UTF-8, where modified UTF-8 spells a supplementary character as two
/// surrogates of three bytes each, and a NUL as two bytes.
static void respellAsFileName(SmallString<128> &name) {
  for (size_t i = name.find("\xC0\x80"); i != StringRef::npos; i = name.find("\xC0\x80", i))
    *name.erase(name.begin() + i) = 0;
  auto payloadAt = [&](size_t i) { return (name[i + 1] & 0x0F) << 6 | (name[i + 2] & 0x3F); };
  for (size_t i = name.find('\xED'); i != StringRef::npos && i + 6 <= name.size();
       i = name.find('\xED', i + 1)) {
    if ((name[i + 1] & 0xF0) != 0xA0 || name[i + 3] != '\xED' || (name[i + 4] & 0xF0) != 0xB0)
      continue;
    char *end = &name[i];
    ConvertCodePointToUTF8(0x10000 + (payloadAt(i) << 10 | payloadAt(i + 3)), end);
    name.erase(end, name.begin() + i + 6);
  }
}

static std::vector<std::string> sortedWithoutRepeats(std::vector<std::string> names) {
  sort(names);
  names.erase(llvm::unique(names), names.end());
  return names;
}

ClassPath::ClassPath() = default;
ClassPath::~ClassPath() = default;

Expected<std::unique_ptr<ClassPath>> ClassPath::open(StringRef jdkHome, StringRef supportJar) {
  Expected<JdkImage> image = JdkImage::open((jdkHome + "/lib/modules").str());
  if (!image)
    return image.takeError();
  Expected<std::unique_ptr<Jar>> support = Jar::open(supportJar);
  if (!support)
    return support.takeError();
  std::unique_ptr<ClassPath> classPath(new ClassPath);
  classPath->contents = std::make_unique<Contents>(jdkHome, std::move(*image), std::move(*support));
  return classPath;
}

void ClassPath::add(std::unique_ptr<Container> container) {
  contents->application.push_back(std::move(container));
}

Jar &ClassPath::Contents::keep(std::unique_ptr<Jar> jar,
                               std::vector<std::unique_ptr<Container>> &path) {
  Jar &kept = *jar;
  if (kept.seemsSigned())
    signedJars.push_back(&kept);
  path.push_back(std::move(jar));
  return kept;
}

/// Adds a folder that the executable also reads as it runs, so it need not exist yet. If the
/// command line has named it before, it is embedded and not added again.
void ClassPath::Contents::addRunTimeFolder(StringRef path, StringRef runTimePath) {
  auto isRepeat = [&](const std::unique_ptr<Container> &container) {
    const Folder *other = container->asFolder();
    return other && is_contained({StringRef(), runTimePath}, other->runTimePath) &&
           (other->path() == path || fs::equivalent(other->path(), path));
  };
  if (none_of(application, isRepeat))
    application.push_back(std::make_unique<Folder>(path, runTimePath));
}

/// Gives nothing for a path that is no jar, after a warning, or for a jar that has been added
/// already. `place` tells the warning where the path was named.
std::optional<ZipFile> ClassPath::Contents::openOrPassOver(StringRef path, const Twine &place) {
  auto passOver = [&](Error cause) {
    std::string text = toString(std::move(cause));
    if (unusable.insert(path).second)
      warnings.push_back((text + "; this entry of " + place + " is passed over").str());
    return std::nullopt;
  };
  fs::file_status status;
  if (std::error_code error = fs::status(path, status))
    return passOver(inputError(path, error));
  if (!fs::is_regular_file(status))
    return passOver(inputError(path, fs::is_directory(status)
                                         ? "a folder needs a slash at the end of its name"
                                         : "not a jar file"));
  if (!added.insert(status.getUniqueID()).second)
    return std::nullopt;
  Expected<ZipFile> zip = ZipFile::open(path);
  if (!zip)
    return passOver(zip.takeError());
  return std::move(*zip);
}

Error ClassPath::add(StringRef path) {
  if (path.empty()) {
    contents->addRunTimeFolder(".", "./");
    return Error::success();
  }
  if (fs::file_status status; !fs::status(path, status) && fs::is_directory(status)) {
    if (contents->added.insert(status.getUniqueID()).second)
      contents->application.push_back(std::make_unique<Folder>(path));
    return Error::success();
  }

  std::optional<ZipFile> zip = contents->openOrPassOver(path, "the class path");
  if (!zip)
    return Error::success();
  Expected<std::unique_ptr<Jar>> jar = Jar::open(std::move(*zip));
  if (!jar)
    return jar.takeError();
  if (const auto &manifest = (*jar)->manifest(); manifest && !manifest->defect().empty())
    return inputError(path, "invalid manifest: " + manifest->defect());

  // `java` resolves the links in a path from its command line, but not in one from a manifest.
  SmallString<256> realPath;
  if (std::error_code error = fs::real_path(path, realPath))
    return inputError(path, error);
  contents->addNamedByManifest(contents->keep(std::move(*jar), contents->application), realPath,
                               sys::path::filename(realPath));
  return Error::success();
}

/// Depth first. When the program runs, the executable stands where the first jar stood, and
/// `runTimeJarPath` is relative to its folder.
void ClassPath::Contents::addNamedByManifest(const Jar &jar, StringRef jarPath,
                                             StringRef runTimeJarPath) {
  const std::optional<Manifest> &manifest = jar.manifest();
  if (!manifest)
    return;
  std::vector<std::string> paths = manifest->classPath(sys::path::parent_path(jarPath));
  std::vector<std::string> later = manifest->classPath(sys::path::parent_path(runTimeJarPath));
  for (auto [path, runTimePath] : zip_equal(paths, later)) {
    if (path.ends_with('/')) {
      addRunTimeFolder(path, runTimePath);
    } else if (std::optional<ZipFile> zip =
                   openOrPassOver(path, "the Class-Path of " + jar.path())) {
      if (Expected<std::unique_ptr<Jar>> next = Jar::open(std::move(*zip)))
        addNamedByManifest(keep(std::move(*next), application), path, runTimePath);
      else
        warnings.push_back(toString(next.takeError()) + "; the jar is passed over");
    }
  }
}

/// In the order of classpath.idx, and else of the archive.
static Expected<std::vector<StringRef>> nestedJarsOf(Jar &jar, StringRef bootFolder) {
  std::optional<StringRef> index;
  if (Error error = jar.find((bootFolder + "classpath.idx").str()).moveInto(index))
    return error;
  SetVector<StringRef> present, ordered;
  for (StringRef name : jar.names())
    if (StringRef rest = name; rest.consume_front(bootFolder) && !name.ends_with("/") &&
                               (rest.starts_with("lib/") || rest.starts_with("lib-provided/")))
      present.insert(name);
  for (StringRef line : split(index.value_or(""), '\n'))
    if (StringRef name = line.split('"').second.rsplit('"').first; present.contains(name))
      ordered.insert(name);
  ordered.insert_range(present);
  return std::vector<StringRef>(ordered.begin(), ordered.end());
}

Error ClassPath::addBootJar(StringRef path, StringRef bootFolder) {
  size_t position = contents->application.size();
  if (Error error = add(path))
    return error;
  if (contents->application.size() == position)
    return inputError(path, "not a jar file");
  auto &outer = static_cast<Jar &>(*contents->application[position]);
  Expected<std::vector<StringRef>> names = nestedJarsOf(outer, bootFolder);
  if (!names)
    return names.takeError();
  for (StringRef name : *names) {
    Expected<std::unique_ptr<Jar>> nested = outer.openNested(name);
    if (!nested)
      return nested.takeError();
    contents->keep(std::move(*nested), contents->application);
  }
  outer.hoist((bootFolder + "classes/").str());
  outer.hide((bootFolder + "lib").str());
  return Error::success();
}

static bool isModule(const std::string &path) {
  return fs::is_directory(path) ? fs::exists(path + "/module-info.class") : path.ends_with(".jar");
}

Error ClassPath::addToModulePath(StringRef path) {
  std::vector<std::string> modules;
  std::error_code error;
  if (isModule(path.str()) || fs::is_regular_file(path))
    modules.emplace_back(path);
  else
    for (fs::directory_iterator it(path, error), end; !error && it != end; it.increment(error))
      if (isModule(it->path()))
        modules.push_back(it->path());
  // As under `java`, an entry need not exist.
  if (error && error != std::errc::no_such_file_or_directory)
    return inputError(path, error);
  sort(modules);
  for (const std::string &module : modules) {
    if (fs::is_directory(module)) {
      contents->modulePath.push_back(std::make_unique<Folder>(module));
    } else if (Expected<std::unique_ptr<Jar>> jar = Jar::open(module)) {
      contents->keep(std::move(*jar), contents->modulePath);
    } else {
      return jar.takeError();
    }
  }
  return Error::success();
}

ArrayRef<std::unique_ptr<Container>> ClassPath::modulePath() { return contents->modulePath; }

void ClassPath::admitModules(ArrayRef<StringRef> bootLayer) {
  contents->bootLayer.insert_range(bootLayer);
  for (std::unique_ptr<Container> &candidate : reverse(contents->modulePath))
    if (!candidate->module.empty())
      contents->application.insert(contents->application.begin(), std::move(candidate));
  contents->modulePath.clear();
}

void ClassPath::withdrawModules() {
  contents->bootLayer.clear();
  auto &all = contents->application;
  for (; !all.empty() && !all.front()->module.empty(); all.erase(all.begin())) {
    all.front()->module.clear();
    contents->modulePath.push_back(std::move(all.front()));
  }
}

void ClassPath::Contents::findPackagesWithRivalSigners() {
  struct First {
    int32_t certificateSet;
    StringRef container;
  };
  StringMap<First> firstByPackage;
  StringSet<> seen;
  for (const std::unique_ptr<Container> &container : application) {
    std::vector<std::string> files;
    container->list(files);
    sort(files);
    for (StringRef file : files) {
      if (!file.ends_with(".class") || file.starts_with("META-INF/") ||
          file == "module-info.class" || !seen.insert(file).second ||
          !container->refusalOf(file).empty())
        continue;
      const Signers *signers = container->signersOf(file);
      First own = {signers ? signers->certificateSet : 0, container->path()};
      StringRef package = packageOf(file);
      const First &first = firstByPackage.try_emplace(package, own).first->second;
      if (first.certificateSet != own.certificateSet &&
          packagesWithRivalSigners.insert(package).second)
        warnings.push_back((own.container + ": " + file +
                            " has other signers than classes of its package in " + first.container +
                            "; a program that uses both will throw SecurityException")
                               .str());
    }
  }
}

Error ClassPath::checkSignatures() {
  if (contents->signedJars.empty())
    return Error::success();
  if (Error error = jaot::checkSignatures(std::exchange(contents->signedJars, {}),
                                          contents->jdkHome, contents->support->path()))
    return error;
  contents->findPackagesWithRivalSigners();
  return Error::success();
}

void ClassPath::omit(const Omissions &omissions) {
  for (auto *path : {&contents->application, &contents->modulePath})
    for (std::unique_ptr<Container> &container : *path)
      container = omissions.applyTo(std::move(container));
}

void ClassPath::warn(const Twine &message) { contents->warnings.push_back(message.str()); }

std::vector<std::string> ClassPath::takeWarnings() { return std::exchange(contents->warnings, {}); }

Expected<std::optional<Resource>> ClassPath::findClass(StringRef name) {
  SmallString<128> file{name, ".class"};
  Expected<std::optional<Resource>> support =
      asResource(contents->support->find(file), Resource::Origin::Support, "java.base",
                 contents->support->path());
  if (!support || *support)
    return support;

  if (StringRef module = jdkModuleOf(name); !module.empty())
    return asResource(contents->image.find(module, file), Resource::Origin::Jdk, module,
                      contents->image.path());

  respellAsFileName(file);
  for (const std::unique_ptr<Container> &container : contents->application) {
    std::optional<Resource> found;
    if (Error error = findIn(*container, file).moveInto(found))
      return error;
    if (found) {
      found->hasRivalSigners =
          found->module.empty() && contents->packagesWithRivalSigners.contains(packageOf(file));
      return found;
    }
  }
  return std::nullopt;
}

Expected<std::vector<Resource>> ClassPath::findApplicationResources(StringRef name) {
  std::vector<Resource> resources;
  for (const std::unique_ptr<Container> &container : contents->application) {
    std::optional<Resource> found;
    if (Error error = findIn(*container, name).moveInto(found))
      return error;
    if (found)
      resources.push_back(*found);
  }
  return resources;
}

Expected<std::optional<Resource>> ClassPath::findJdkResource(StringRef module, StringRef name) {
  return asResource(contents->image.find(module, name), Resource::Origin::Jdk,
                    contents->moduleNames.save(module), contents->image.path());
}

std::optional<Resource> ClassPath::findModuleInfo(StringRef module) {
  constexpr StringRef name = "module-info.class";
  for (const std::unique_ptr<Container> &container : contents->application)
    if (container->module == module)
      return expectedToOptional(findIn(*container, name)).value_or(std::nullopt);
  return expectedToOptional(findJdkResource(module, name)).value_or(std::nullopt);
}

std::vector<std::string> ClassPath::listSupport() {
  std::vector<std::string> names;
  contents->support->list(names);
  return sortedWithoutRepeats(std::move(names));
}

std::vector<std::string> ClassPath::listApplication() {
  std::vector<std::string> names;
  for (const std::unique_ptr<Container> &container : contents->application)
    container->list(names);
  return sortedWithoutRepeats(std::move(names));
}

std::vector<std::string> ClassPath::listJdkModule(StringRef module) {
  auto [listing, isNew] = contents->moduleListings.try_emplace(module);
  if (isNew)
    listing->second = sortedWithoutRepeats(contents->image.list(module));
  return listing->second;
}

std::vector<std::string> ClassPath::jdkModulesWith(function_ref<bool(StringRef)> accepts) const {
  std::vector<std::string> modules;
  for (const auto &[package, module] : contents->image.modulesByPackage())
    if (accepts(package))
      modules.emplace_back(module);
  return sortedWithoutRepeats(std::move(modules));
}

ArrayRef<std::unique_ptr<Container>> ClassPath::containers() { return contents->application; }

StringRef ClassPath::jdkModuleOf(StringRef name) const {
  StringRef module = contents->image.moduleOfPackage(packageOf(name));
  return contents->bootLayer.empty() || contents->bootLayer.contains(module) ? module : "";
}

StringRef ClassPath::jdkHome() const { return contents->jdkHome; }
