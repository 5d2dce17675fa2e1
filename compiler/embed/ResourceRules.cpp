// Chooses the resources to embed, and fills each jaot.resources.Archive that is in the image: one
// for each entry of the class path, one for each JDK module, and one for the files in the JDK's
// home.

#include "classpath/Folder.h"
#include "classpath/Manifest.h"
#include "classpath/ZipWriter.h"
#include "embed/Rules.h"
#include "keep/Reflection.h"
#include "metadata/MetadataWriter.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

namespace jaot::jdk {
namespace {

constexpr StringRef archiveClass = "jaot/resources/Archive";
constexpr size_t maxEmbeddedSize = size_t{1} << 30;
/// Archive.MAX_UNPACKED_WHOLE.
constexpr size_t maxUnpackedWhole = size_t{64} << 10;

/// In the order of the parameters of Package's constructor.
constexpr StringRef packageAttributes[] = {
    "Specification-Title",  "Specification-Version",  "Specification-Vendor",
    "Implementation-Title", "Implementation-Version", "Implementation-Vendor",
};

/// Archive.position of the JDK's home. That of a module is negative too.
constexpr int32_t homePosition = -2;

constexpr StringRef securitySettings = "conf/security/java.security";

/// The class that reads each file or folder under java.home.
constexpr std::pair<StringRef, StringRef> homeReaders[] = {
    {"java/security/Security", "conf/security/"},
    {"java/util/logging/LogManager", "conf/logging.properties"},
    {"jdk/xml/internal/JdkXmlConfig", "conf/jaxp.properties"},
    {"sun/net/NetProperties", "conf/net.properties"},
    {"sun/security/util/DomainName$Rules", "lib/security/public_suffix_list.dat"},
    {"sun/security/util/FilePaths", "lib/security/cacerts"},
    {"sun/security/util/UntrustedCertificates", "lib/security/blocked.certs"},
};

bool looksUpResource(const Method &callee) {
  StringRef owner = callee.owner->name;
  if (owner == "java/util/ResourceBundle")
    return callee.name == "getBundle";
  if (owner == "java/lang/module/ModuleReader")
    return callee.name == "find" || callee.name == "open" || callee.name == "read";
  return (callee.name.starts_with("getResource") || callee.name.starts_with("getSystemResource") ||
          callee.name == "resources") &&
         (owner == "java/lang/Class" || owner == "java/lang/Module" ||
          owner == "java/lang/ClassLoader" || owner == "java/net/URLClassLoader");
}

/// FNV-1a, as Archive.hash computes it.
int32_t hashName(StringRef name) {
  uint32_t hash = 0x811c9dc5;
  for (uint8_t byte : name.bytes())
    hash = (hash ^ byte) * 0x01000193;
  return static_cast<int32_t>(hash);
}

/// Whether a lookup of `asked`, which may be relative to a package, could mean the file.
bool couldName(StringRef asked, StringRef file) {
  asked.consume_front("/");
  return file.consume_back(asked) && (file.empty() || file.ends_with("/"));
}

bool isReadAtRunTime(Container &container) {
  return container.asFolder() && !container.asFolder()->runTimePath.empty();
}

class ResourceRules final : public ReachHooks {
public:
  ResourceRules(const World &world, const Reflection &reflection,
                const std::vector<llvm::GlobPattern> &excluded);

  void onMethod(Method &method) override;
  void onInstruction(Method &method, ir::Instruction &instruction) override;
  void onObject(Object &object) override;
  void beforeEnd() override;

private:
  using Reader = function_ref<llvm::Expected<std::optional<StringRef>>(StringRef)>;
  /// What the code of a JDK module asks for.
  struct ModuleRequests {
    std::vector<std::string> names;
    std::vector<std::string> folders;
  };

  void addJdkRequest(const Class &caller, const ir::Instruction &call);
  void describePackages(Object &archive, Container &container);
  void fillFromClassPath(Object &archive, Container &container);
  void fillFromModule(Object &archive, StringRef module);
  void fillFromHome(Object &archive);
  void recordClassPathPositions();
  void fill(Object &archive, ArrayRef<std::string> files, function_ref<bool(StringRef)> isEmbedded,
            Reader read);
  bool isExcluded(StringRef file) const;
  bool isNamedByProgram(StringRef classFile) const;
  bool isKept(StringRef classFile) const;
  bool isInImage(StringRef classFile) const;
  Field &field(StringRef name) { return world.program.requireField(archiveClass, name); }

  World world;
  const Reflection &reflection;
  MetadataWriter writer{world.heap};
  const std::vector<llvm::GlobPattern> &excluded;
  std::vector<Object *> archives;
  llvm::StringMap<ModuleRequests> requestsByModule;
  std::set<StringRef> homePaths;
  bool programLooksUpResources = false;
  std::set<std::string> namesLookedUp;
  /// The constants in class-path code that end in ".class".
  std::set<std::string> classFileNames;
  bool computesClassFileNames = false;
};

ResourceRules::ResourceRules(const World &world, const Reflection &reflection,
                             const std::vector<llvm::GlobPattern> &excluded)
    : world(world), reflection(reflection), excluded(excluded) {
  world.interpreter.defineNative(
      "jaot/resources/Archives.classPathNames", [world](ArrayRef<Value>) {
        std::vector<Object *> names;
        for (const std::unique_ptr<Container> &container : world.program.classPath().containers()) {
          // A folder's name says little, and may be the build machine's.
          names.push_back(container->asFolder()
                              ? nullptr
                              : &world.heap.intern(llvm::sys::path::filename(container->path())));
        }
        return Value(&world.heap.newArrayOf(world.program.requireClass("java/lang/String"), names));
      });
  world.interpreter.defineNative("jaot/resources/RunTimeFolder.paths", [world](ArrayRef<Value>) {
    std::vector<Object *> paths;
    for (const std::unique_ptr<Container> &container : world.program.classPath().containers())
      paths.push_back(isReadAtRunTime(*container)
                          ? &world.heap.intern(toModifiedUtf8(container->asFolder()->runTimePath))
                          : nullptr);
    return Value(&world.heap.newArrayOf(world.program.requireClass("java/lang/String"), paths));
  });
}

void ResourceRules::addJdkRequest(const Class &caller, const ir::Instruction &call) {
  ModuleRequests &requests = requestsByModule[caller.module];
  if (caller.module != "java.base") {
    requests.folders = {""};
    return;
  }
  Object *name = call.operands.back()->resolved()->constantObject();
  StringRef package = caller.packageName();
  if (isString(name))
    requests.names.push_back(world.heap.textOf(*name));
  else if (package != "java/lang" && package != "java/util") // These only pass names on.
    requests.folders.push_back((package + "/").str());
}

void ResourceRules::onMethod(Method &method) {
  for (auto [reader, path] : homeReaders)
    if (method.owner->name == reader && homePaths.insert(path).second)
      setReached(world, "homeFiles");
}

void ResourceRules::onInstruction(Method &method, ir::Instruction &instruction) {
  const Class &caller = *method.owner;
  bool isProgram = caller.origin == Origin::Application;
  if (Object *constant = instruction.constantObject(); isProgram && isString(constant)) {
    std::string text = world.heap.textOf(*constant);
    if (StringRef name = text; name.consume_back(".class")) {
      computesClassFileNames |= name.empty() || name.find_first_of("%*{") != StringRef::npos;
      classFileNames.insert(text);
    }
  }
  const Method *callee = calleeOf(instruction);
  if (!callee || !looksUpResource(*callee))
    return;
  if (!isProgram) {
    addJdkRequest(caller, instruction);
    return;
  }
  programLooksUpResources = true;
  if (Object *name = instruction.operands.back()->resolved()->constantObject(); isString(name))
    namesLookedUp.insert(world.heap.textOf(*name));
}

void ResourceRules::onObject(Object &object) {
  if (object.type->name == archiveClass)
    archives.push_back(&object);
}

bool ResourceRules::isExcluded(StringRef file) const {
  return llvm::any_of(excluded, [&](const llvm::GlobPattern &glob) { return glob.match(file); });
}

bool ResourceRules::isNamedByProgram(StringRef classFile) const {
  return programLooksUpResources &&
         llvm::any_of(classFileNames, [&](StringRef name) { return couldName(name, classFile); });
}

bool ResourceRules::isKept(StringRef classFile) const {
  return programLooksUpResources && reflection.matchesKeepOption(classFile.rsplit('.').first);
}

bool ResourceRules::isInImage(StringRef classFile) const {
  Class *type = world.program.findLoaded(classFile.rsplit('.').first);
  Object *mirror = type ? world.heap.findMirror(*type) : nullptr;
  return mirror && world.reachability.isInImage(*mirror);
}

void ResourceRules::fill(Object &archive, ArrayRef<std::string> files,
                         function_ref<bool(StringRef)> isEmbedded, Reader read) {
  bool isModule = archive.get(field("position")).asInt() < 0;
  // Sorted as Archive searches them.
  std::set<StringRef> entries;
  std::vector<int64_t> leftOut;
  for (StringRef file : files) {
    if (isEmbedded(file))
      entries.insert(file);
    else if (programLooksUpResources || !file.ends_with(".class")) // The JDK asks for none.
      leftOut.push_back(hashName(file));
    for (size_t end = file.find('/'); !isModule && end != StringRef::npos;
         end = file.find('/', end + 1))
      entries.insert(file.take_front(end + 1));
  }
  llvm::sort(leftOut);
  if (!leftOut.empty())
    world.heap.set(archive, field("leftOut"), &writer.numbers(Kind::Int, leftOut));
  if (entries.empty() && isModule)
    return;

  ZipWriter zip;
  for (StringRef name : entries) {
    std::optional<StringRef> contents;
    if (!name.ends_with("/"))
      if (llvm::Error error = read(name).moveInto(contents))
        world.program.reportError(toString(std::move(error)));
    zip.add(name, contents.value_or(""));
    if (contents && contents->size() > maxUnpackedWhole)
      setReached(world, "largeResources");
  }
  ZipWriter::Archive packed = std::move(zip).finish();
  if (packed.bytes.size() > maxEmbeddedSize) {
    world.program.reportError(world.heap.textOf(*archive.get(field("name")).asObject()) +
                              ": its resources exceed 1 GiB; trim them with --exclude-resources");
    return;
  }
  std::vector<int64_t> headers(packed.headers.begin(), packed.headers.end());
  world.heap.set(archive, field("zip"), &world.heap.newBytes(packed.bytes));
  world.heap.set(archive, field("headers"), &writer.numbers(Kind::Int, headers));
}

void ResourceRules::fillFromClassPath(Object &archive, Container &container) {
  std::vector<std::string> files;
  container.list(files);
  // Its classes are compiled in, so their files must not depend on the folder.
  if (isReadAtRunTime(container))
    llvm::erase_if(files, [](StringRef file) { return !file.ends_with(".class"); });
  auto isEmbedded = [&](StringRef file) {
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
  fill(archive, files, isEmbedded, read);
  if (!refusals.empty())
    world.heap.set(archive, field("refusals"), writer.list(refusals, "java/lang/String"));
}

void ResourceRules::fillFromModule(Object &archive, StringRef module) {
  ClassPath &classPath = world.program.classPath();
  const ModuleRequests &requests = requestsByModule[module];
  auto isEmbedded = [&](StringRef file) {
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

void ResourceRules::fillFromHome(Object &archive) {
  StringRef root = world.program.classPath().jdkHome();
  std::vector<std::string> files;
  for (StringRef path : homePaths) {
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
  Folder home(root);
  fill(
      archive, files, [](StringRef) { return true; },
      [&](StringRef name) { return home.find(name); });
}

/// A row for the main section and for each section that names a package. See Archive.packages.
void ResourceRules::describePackages(Object &archive, Container &container) {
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
      setReached(world, "sealedPackages");
    rows.push_back(writer.list(row, "java/lang/String"));
  }
  world.heap.set(archive, field("packages"), writer.list(rows, "[Ljava/lang/String;"));
}

void ResourceRules::beforeEnd() {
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

void ResourceRules::recordClassPathPositions() {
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

} // namespace

std::unique_ptr<ReachHooks> makeResourceRules(const World &world, const Reflection &reflection,
                                              const std::vector<llvm::GlobPattern> &excluded) {
  return std::make_unique<ResourceRules>(world, reflection, excluded);
}

} // namespace jaot::jdk
