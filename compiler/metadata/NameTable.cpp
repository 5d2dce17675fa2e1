#include "metadata/NameTable.h"

#include "metadata/MetadataWriter.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot {

/// Enough for the classes of a small program, so that its table never has to grow.
constexpr size_t leastBuckets = 1024;
constexpr StringRef noClassDef = "java/lang/NoClassDefFoundError";

/// As ClassNames.hash computes it.
static int32_t hashName(StringRef internalName) {
  uint32_t hash = 0x811c9dc5;
  for (char16_t unit : decodeModifiedUtf8(binaryName(internalName)))
    hash = (hash ^ unit) * 0x01000193;
  return static_cast<int32_t>(hash);
}

Class *findByBinaryName(Program &program, StringRef name) {
  if (name.empty() || name.contains('/'))
    return nullptr;
  return program.load(internalName(name)).target;
}

std::vector<std::string> classNamesIn(ArrayRef<std::string> files) {
  std::vector<std::string> names;
  for (StringRef file : files)
    if (file.consume_back(".class") && !file.contains('.') && file != "module-info" &&
        !file.starts_with("META-INF/"))
      names.push_back(file.str());
  return names;
}

std::unique_ptr<ClassFile> peekAtClass(ClassPath &classPath, StringRef name) {
  std::optional<Resource> found =
      llvm::expectedToOptional(classPath.findClass(name)).value_or(std::nullopt);
  if (!found || found->origin != Origin::Application)
    return nullptr;
  return llvm::expectedToOptional(parseClassFile(found->bytes)).value_or(nullptr);
}

Object &newNameHashes(Heap &heap, ArrayRef<std::string> names) {
  std::vector<int64_t> hashes;
  for (StringRef name : names)
    hashes.push_back(hashName(name));
  llvm::sort(hashes);
  return MetadataWriter(heap).numbers(Kind::Int, hashes);
}

static Field &bucketsField(Program &program) {
  return program.requireField("jaot/reflect/ClassNames", "buckets");
}

NameTable::NameTable(const World &world) : world(world) {
  defineNatives();
  world.events.afterRound([this] {
    if (isUsed())
      enterClasses();
  });
}

void NameTable::defineNatives() {
  using Arguments = ArrayRef<Value>;
  Interpreter &interpreter = world.interpreter;
  interpreter.defineNative("jaot/reflect/ClassNames.load", [this](Arguments arguments) -> Value {
    Class *type = findByBinaryName(world.program, world.heap.textOf(*arguments[0].asObject()));
    return type && type->file ? &world.heap.mirror(*type) : nullptr;
  });
  interpreter.defineNative("jaot/reflect/KnownNames.hashClassPath", [this](Arguments) -> Value {
    return &newNameHashes(world.heap, classNamesIn(world.program.classPath().listApplication()));
  });
  interpreter.defineNative(
      "jaot/reflect/KnownNames.hashModules", [this](Arguments arguments) -> Value {
        Object &modules = *arguments[0].asObject();
        std::vector<std::string> files;
        for (int32_t index = 0; index < modules.length(); ++index)
          llvm::append_range(files, world.program.classPath().listJdkModule(
                                        world.heap.textOf(*modules.element(index).asObject())));
        return &newNameHashes(world.heap, classNamesIn(files));
      });
}

ArrayRef<std::string> NameTable::classPathNamesWith(StringRef prefix) {
  if (!classPathNames) {
    classPathNames = classNamesIn(world.program.classPath().listApplication());
    llvm::sort(*classPathNames);
  }
  ArrayRef<std::string> names = *classPathNames;
  return names.drop_front(llvm::lower_bound(names, prefix) - names.begin())
      .take_while([&](StringRef name) { return name.starts_with(prefix); });
}

Class *NameTable::load(StringRef name) {
  if (name.empty())
    return nullptr;
  Resolved<Class> type = world.program.load(name);
  if (!type && (type.error->message != name || type.error->className != noClassDef) &&
      !name.starts_with("[") && failures.insert(name).second)
    world.events.onRead(bucketsField(world.program), [this, name = name.str(), error = type.error] {
      enterFailure(name, *error);
    });
  return type.target;
}

bool NameTable::isUsed() const { return world.reachability.isRead(bucketsField(world.program)); }

void NameTable::enterFailure(StringRef name, const LinkError &error) {
  constexpr StringRef failureClass = "jaot/reflect/LinkFailure";
  Field &first = world.program.requireField(failureClass, "first");
  MetadataWriter writer(world.heap);
  Object &failure = writer.instance(failureClass);
  writer.set(failure, "next", world.heap.getStatic(first));
  writer.set(failure, "className", writer.text(binaryName(name)));
  writer.set(failure, "errorClass", writer.text(error.className));
  writer.set(failure, "message", writer.text(error.message));
  world.heap.setStatic(first, &failure);
}

void NameTable::enterClasses() {
  Program &program = world.program;
  Heap &heap = world.heap;
  ArrayRef<Class *> mirrored = world.events.mirroredClasses();
  // Chains are kept short, since each step of a look-up touches another page of the image. The
  // table grows rarely, since an outgrown one stays in the image.
  if (!buckets || std::cmp_greater(mirrored.size(), 2 * buckets->length())) {
    auto count = static_cast<int32_t>(llvm::PowerOf2Ceil(std::max(leastBuckets, mirrored.size())));
    buckets = &heap.newArray(program.arrayOf(program.requireClass("java/lang/Class")), count);
    entered = 0;
    heap.setStatic(bucketsField(program), buckets);
  }
  Field &nameHash = program.requireField("java/lang/Class", "nameHash");
  Field &nextByName = program.requireField("java/lang/Class", "nextByName");
  for (Class *type : mirrored.drop_front(std::exchange(entered, mirrored.size()))) {
    if (!type->file)
      continue;
    Object &mirror = heap.mirror(*type);
    int32_t hash = hashName(type->name);
    int32_t bucket = hash & (buckets->length() - 1);
    heap.set(mirror, nameHash, hash);
    heap.set(mirror, nextByName, buckets->element(bucket));
    heap.setElement(*buckets, bucket, &mirror);
  }
}

} // namespace jaot
