#include "embed/Resources.h"

#include "abi/Pack.h"
#include "classpath/Folder.h"
#include "classpath/Manifest.h"
#include "classpath/ZipWriter.h"
#include "embed/Deflate.h"
#include "jdk/Gates.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace jaot::embed {
namespace {

constexpr StringRef archiveClass = "jaot/resources/Archive";
/// For each archive. It lies in one byte[], and the whole image must stay within 2 GB of the code.
constexpr size_t maxEmbeddedSize = size_t{1} << 30;
/// A larger file is unpacked as it is read. Archive.MAX_UNPACKED_WHOLE must be the same.
constexpr size_t maxUnpackedWhole = size_t{64} << 10;

/// In the order of the parameters of Package's constructor.
constexpr StringRef packageAttributes[] = {
    "Specification-Title",  "Specification-Version",  "Specification-Vendor",
    "Implementation-Title", "Implementation-Version", "Implementation-Vendor",
};

/// Archive.position of the JDK's home. That of a module is negative too.
constexpr int32_t homePosition = -2;

constexpr StringRef securitySettings = "conf/security/java.security";

constexpr NamePattern resourceLookups[] = {
    "java/lang/Class.getResource*",
    "java/lang/ClassLoader.getResource*",
    "java/lang/ClassLoader.getSystemResource*",
    "java/lang/ClassLoader.resources",
    "java/lang/Module.getResource*",
    "java/lang/module/ModuleReader.find",
    "java/lang/module/ModuleReader.open",
    "java/lang/module/ModuleReader.read",
    "java/net/URLClassLoader.getResource*",
    "java/util/ResourceBundle.getBundle",
};

/// Whether a lookup of `asked`, which may be relative to a package, could mean the file.
bool couldName(StringRef asked, StringRef file) {
  asked.consume_front("/");
  return file.consume_back(asked) && (file.empty() || file.ends_with("/"));
}

bool isReadAtRunTime(Container &container) {
  return container.asFolder() && !container.asFolder()->runTimePath.empty();
}

} // namespace

Resources::Resources(const World &world, const keep::Reflection &reflection, const Modules &modules,
                     const std::set<StringRef> &homePaths, const std::optional<Cache> &cache)
    : world(world), reflection(reflection), modules(modules), homePaths(homePaths), cache(cache) {
  defineNatives();
  Events &events = world.events;
  for (NamePattern lookup : resourceLookups)
    events.onCall(
        lookup, [this](Method &caller, ir::Instruction &call) { noteLookup(*caller.owner, call); });
  events.onEveryInstruction([this](Method &method, ir::Instruction &instruction) {
    if (method.owner->origin == Origin::Application)
      noteConstant(instruction);
  });
  events.onObject(archiveClass, [this](Object &archive) { archives.push_back(&archive); });
  events.beforeEnd([this] { fillArchives(); });
}

Field &Resources::field(StringRef name) const {
  return world.program.requireField(archiveClass, name);
}

llvm::Error Resources::exclude(StringRef glob) {
  llvm::Expected<llvm::GlobPattern> pattern = llvm::GlobPattern::create(glob);
  if (!pattern)
    return llvm::createStringError("--exclude-resources '" + glob +
                                   "': " + toString(pattern.takeError()));
  excluded.push_back(std::move(*pattern));
  return llvm::Error::success();
}

std::vector<EmbeddedArchive> Resources::embeddedArchives() const {
  std::vector<EmbeddedArchive> inImage = embedded;
  llvm::erase_if(inImage, [&](const EmbeddedArchive &each) {
    return !world.reachability.isInImage(*each.bytes);
  });
  return inImage;
}

void Resources::defineNatives() {
  world.interpreter.defineNative("jaot/resources/Archives.classPathNames", [this](ArrayRef<Value>) {
    std::vector<Object *> names;
    for (const std::unique_ptr<Container> &container : world.program.classPath().containers()) {
      // A folder's name says little, and may be the build machine's.
      names.push_back(container->asFolder()
                          ? nullptr
                          : &world.heap.intern(llvm::sys::path::filename(container->path())));
    }
    return Value(&world.heap.newArrayOf(world.program.requireClass("java/lang/String"), names));
  });
  world.interpreter.defineNative("jaot/resources/RunTimeFolder.paths", [this](ArrayRef<Value>) {
    std::vector<Object *> paths;
    for (const std::unique_ptr<Container> &container : world.program.classPath().containers())
      paths.push_back(isReadAtRunTime(*container)
                          ? &world.heap.intern(toModifiedUtf8(container->asFolder()->runTimePath))
                          : nullptr);
    return Value(&world.heap.newArrayOf(world.program.requireClass("java/lang/String"), paths));
  });
}

void Resources::addJdkRequest(const Class &caller, const ir::Instruction &call) {
  ModuleRequests &requests = requestsByModule[caller.module];
  if (caller.module != "java.base") {
    requests.folders = {""};
    return;
  }
  Object *name = call.operands.back()->resolved()->constantObject();
  StringRef package = caller.packageName();
  if (world.heap.isString(name))
    requests.names.push_back(world.heap.textOf(*name));
  else if (package != "java/lang" && package != "java/util") // These only pass names on.
    requests.folders.push_back((package + "/").str());
}

void Resources::noteConstant(const ir::Instruction &instruction) {
  Object *constant = instruction.constantObject();
  if (!world.heap.isString(constant))
    return;
  std::string text = world.heap.textOf(*constant);
  if (StringRef name = text; name.consume_back(".class")) {
    computesClassFileNames |= name.empty() || name.find_first_of("%*{") != StringRef::npos;
    classFileNames.insert(text);
  }
}

void Resources::noteLookup(const Class &caller, const ir::Instruction &call) {
  if (caller.origin != Origin::Application) {
    addJdkRequest(caller, call);
    return;
  }
  programLooksUpResources = true;
  if (Object *name = call.operands.back()->resolved()->constantObject(); world.heap.isString(name))
    namesLookedUp.insert(world.heap.textOf(*name));
}

bool Resources::isExcluded(StringRef file) const {
  return llvm::any_of(excluded, [&](const llvm::GlobPattern &glob) { return glob.match(file); });
}

bool Resources::isNamedByProgram(StringRef classFile) const {
  return programLooksUpResources &&
         llvm::any_of(classFileNames, [&](StringRef name) { return couldName(name, classFile); });
}

bool Resources::isKept(StringRef classFile) const {
  return programLooksUpResources && reflection.matchesKeepOption(classFile.rsplit('.').first);
}

bool Resources::isInImage(StringRef classFile) const {
  Class *type = world.program.findLoaded(classFile.rsplit('.').first);
  Object *mirror = type ? world.heap.findMirror(*type) : nullptr;
  return mirror && world.reachability.isInImage(*mirror);
}

void Resources::fill(Object &archive, ArrayRef<std::string> files,
                     function_ref<bool(StringRef)> isEmbedded, Reader read,
                     const Container *source) {
  bool isModule = archive.get(field("position")).asInt() < 0;
  // Sorted as Archive searches them.
  std::set<StringRef> entries;
  std::vector<int64_t> leftOut;
  std::string leftOutNames;
  for (StringRef file : files) {
    if (isEmbedded(file))
      entries.insert(file);
    else if (programLooksUpResources || world.isOpen() ||
             !file.ends_with(".class")) // The JDK asks for none.
      leftOut.push_back(static_cast<int32_t>(abi::hashOfFileName(file)));
    if (modules.classPathNamesModuleReader && !entries.contains(file))
      leftOutNames.append(file).push_back('\0');
    for (size_t end = file.find('/'); !isModule && end != StringRef::npos;
         end = file.find('/', end + 1))
      entries.insert(file.take_front(end + 1));
  }
  llvm::sort(leftOut);
  if (!leftOut.empty())
    world.heap.set(archive, field("leftOut"), &writer.numbers(Kind::Int, leftOut));
  if (!leftOutNames.empty())
    world.heap.set(archive, field("leftOutNames"),
                   &world.heap.newBytes(deflateBlock(leftOutNames)));
  if (entries.empty() && isModule)
    return;

  std::vector<PackedFile> contents;
  for (StringRef name : entries) {
    std::optional<StringRef> bytes;
    if (!name.ends_with("/"))
      if (llvm::Error error = read(name).moveInto(bytes))
        world.program.reportError(toString(std::move(error)));
    contents.push_back({name, bytes.value_or("")});
  }
  std::string name = world.heap.textOf(*archive.get(field("name")).asObject());
  bool isPacked = isModule && modules.contains(name);
  std::string bytes = isPacked ? writePack(contents, cache ? &*cache : nullptr)
                               : writeZip(archive, contents, source);
  if (bytes.size() > maxEmbeddedSize) {
    world.program.reportError(name +
                              ": its resources exceed 1 GiB; trim them with --exclude-resources");
    return;
  }
  Object &array = world.heap.newBytes(bytes);
  world.heap.set(archive, field(isPacked ? "pack" : "zip"), &array);
  EmbeddedArchive &described = embedded.emplace_back(EmbeddedArchive{toUtf8(name), &array});
  for (const PackedFile &file : contents)
    described.files.emplace_back(file.name, file.packedSize);
}

std::string Resources::writeZip(Object &archive, llvm::MutableArrayRef<PackedFile> files,
                                const Container *source) {
  ZipWriter zip;
  for (const PackedFile &file : files) {
    zip.add(file.name, file.contents, source ? source->timeOf(file.name) : std::nullopt);
    if (file.contents.size() > maxUnpackedWhole)
      jdk::openGate(world, "jaot/gates/Features.largeResources");
  }
  ZipWriter::Archive packed = std::move(zip).finish(cache ? &*cache : nullptr);
  for (auto [file, size] : llvm::zip(files, packed.storedSizes))
    file.packedSize = size;
  std::vector<int64_t> headers(packed.headers.begin(), packed.headers.end());
  world.heap.set(archive, field("headers"), &writer.numbers(Kind::Int, headers));
  return std::move(packed.bytes);
}

void Resources::fillFromClassPath(Object &archive, Container &container) {
  std::vector<std::string> files;
  container.list(files);
  // Its classes are compiled in, so their files must not depend on the folder.
  if (isReadAtRunTime(container))
    llvm::erase_if(files, [](StringRef file) { return !file.ends_with(".class"); });
  auto isEmbedded = [&](StringRef file) {
    if (world.isOpen() && file.ends_with(".class"))
      return true;
    if (isExcluded(file))
      return false;
    return !file.ends_with(".class") || isKept(file) || isNamedByProgram(file) ||
           (programLooksUpResources && computesClassFileNames && isInImage(file));
  };
  // A file that `java` would refuse fails the build only if the program names it.
  std::vector<Object *> refusals;
  auto read = [&](StringRef file) -> llvm::Expected<std::optional<StringRef>> {
    StringRef refusal = container.refusalOf(file);
    if (!refusal.empty() &&
        llvm::none_of(namesLookedUp, [&](StringRef name) { return couldName(name, file); })) {
      if (refusals.empty())
        world.program.classPath().warn(container.path() + ": reading " + file +
                                       " will throw SecurityException: " + refusal);
      llvm::append_values(refusals, writer.text(toModifiedUtf8(file)),
                          writer.text(toModifiedUtf8(refusal)));
      return std::nullopt;
    }
    llvm::Expected<std::optional<StringRef>> found = container.find(file);
    if (Folder *folder = container.asFolder(); folder && found) {
      ++folder->embeddedFiles;
      folder->embeddedBytes += found->value_or("").size();
    }
    return found;
  };
  fill(archive, files, isEmbedded, read, &container);
  if (!refusals.empty())
    world.heap.set(archive, field("refusals"), writer.list(refusals, "java/lang/String"));
}

void Resources::fillFromModule(Object &archive, StringRef module) {
  ClassPath &classPath = world.program.classPath();
  const ModuleRequests &requests = requestsByModule[module];
  if (modules.contains(module))
    world.heap.set(archive, field("isChosen"), Value(1));
  auto isEmbedded = [&](StringRef file) {
    // The bundles of jdk.localedata are embedded in a form of their own.
    if (modules.contains(module) && file.ends_with(".class"))
      return module != "jdk.localedata" || !file.contains("_") || isInImage(file);
    // The JDK reads its tables of Unicode and of words from these two.
    if (modules.contains(module))
      return module == "java.base" || module == "jdk.localedata" || !isExcluded(file);
    if (modules.containsAlone(file))
      return true;
    if (isExcluded(file))
      return false;
    if (file.ends_with(".class"))
      return isKept(file) || (isNamedByProgram(file) &&
                              (classFileNames.contains(file.str()) ||
                               classFileNames.contains(("/" + file).str()) || isInImage(file)));
    return file.starts_with("META-INF/") ||
           llvm::any_of(requests.names, [&](StringRef name) { return couldName(name, file); }) ||
           llvm::any_of(requests.folders, [&](StringRef path) { return file.starts_with(path); });
  };
  fill(archive, classPath.listJdkModule(module), isEmbedded,
       [&](StringRef name) -> llvm::Expected<std::optional<StringRef>> {
         std::optional<Resource> found;
         if (llvm::Error error = classPath.findJdkResource(module, name).moveInto(found))
           return error;
         return found.value_or(Resource{}).bytes;
       });
}

void Resources::fillFromHome(Object &archive) {
  StringRef root = world.program.classPath().jdkHome();
  std::vector<std::string> files;
  std::set<StringRef> paths = homePaths;
  if (world.isOpen())
    paths.insert("release");
  // Not the whole folder, where the building machine may keep its passwords.
  if (modules.contains("jdk.management.agent"))
    paths.insert({"conf/management/jmxremote.access", "conf/management/management.properties"});
  if (modules.classPathNamesJrtFs)
    paths.insert("lib/jrt-fs.jar");
  constexpr StringRef libjava = "lib/libjava.so";
  if (!ownLibjava.empty() && !modules.nativeFiles().empty()) {
    for (StringRef file : modules.nativeFiles())
      paths.insert(file);
    files.emplace_back(libjava);
  }
  for (StringRef path : paths) {
    std::string whole = (root + "/" + path).str();
    std::vector<std::string> below;
    if (path.ends_with("/"))
      Folder(whole).list(below);
    else if (llvm::sys::fs::is_regular_file(whole))
      below = {""};
    for (StringRef name : below)
      files.push_back((path + name).str());
  }
  // Debian's JDK has links into /etc, which lead nowhere if its package was only unpacked.
  if (homePaths.contains("conf/security/") && !llvm::is_contained(files, securitySettings))
    world.program.reportError(
        root + "/" + securitySettings +
        ": the program needs it, and it is missing or a link that leads nowhere");
  Folder home(root), own(llvm::sys::path::parent_path(ownLibjava));
  fill(
      archive, files, [](StringRef) { return true; },
      [&](StringRef name) { return name == libjava ? own.find("libjava.so") : home.find(name); });
}

/// A row for the main section and for each section that names a package. See Archive.packages.
void Resources::describePackages(Object &archive, Container &container) {
  if (container.asFolder())
    return;
  std::vector<Manifest> sections =
      Manifest::sectionsOf(llvm::expectedToOptional(container.find("META-INF/MANIFEST.MF"))
                               .value_or(std::nullopt)
                               .value_or(""));
  const Manifest &main = sections.front();
  std::vector<Object *> rows;
  for (const Manifest &section : sections) {
    StringRef folder = rows.empty() ? "" : section.get("Name");
    if (!rows.empty() && !folder.consume_back("/"))
      continue;
    auto valueOf = [&](StringRef name) {
      return section.get(name).empty() ? main.get(name) : section.get(name);
    };
    std::vector<Object *> row = {writer.text(binaryName(folder))};
    for (StringRef name : packageAttributes)
      row.push_back(writer.text(valueOf(name)));
    row.push_back(valueOf("Sealed").equals_insensitive("true") ? writer.text("sealed") : nullptr);
    if (row.back())
      jdk::openGate(world, "jaot/gates/Features.sealedPackages");
    rows.push_back(writer.list(row, "java/lang/String"));
  }
  world.heap.set(archive, field("packages"), writer.list(rows, "[Ljava/lang/String;"));
}

void Resources::fillArchives() {
  ArrayRef<std::unique_ptr<Container>> containers = world.program.classPath().containers();
  for (Object *archive : archives) {
    int32_t position = archive->get(field("position")).asInt();
    if (position >= 0 && world.reachability.isRead(field("packages")))
      describePackages(*archive, *containers[position]);
    if (!world.reachability.isRead(field("zip")))
      continue;
    if (position >= 0)
      fillFromClassPath(*archive, *containers[position]);
    else if (position == homePosition)
      fillFromHome(*archive);
    else
      fillFromModule(*archive, world.heap.textOf(*archive->get(field("name")).asObject()));
  }
  recordClassPathPositions();
}

void Resources::recordClassPathPositions() {
  ArrayRef<std::unique_ptr<Container>> containers = world.program.classPath().containers();
  Field &origin = world.program.requireField("java/lang/Class", "classPathPosition");
  if (containers.size() < 2 || !world.reachability.isRead(origin))
    return;
  for (Class &type : world.program.classes()) {
    Object *mirror = world.heap.findMirror(type);
    const Class *declared = &type;
    while (declared->host)
      declared = declared->host;
    if (!mirror || type.origin != Origin::Application || !declared->file)
      continue;
    Resource file =
        llvm::cantFail(world.program.classPath().findClass(declared->name)).value_or(Resource{});
    auto *found =
        llvm::find_if(containers, [&](auto &each) { return each->path() == file.container; });
    world.heap.set(*mirror, origin, static_cast<int32_t>(found - containers.begin()));
  }
}

} // namespace jaot::embed
