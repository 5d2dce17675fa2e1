#include "jdk/reflect/NameTable.h"

#include "jdk/reflect/MetadataWriter.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot::jdk {

constexpr int32_t bucketCount = 1024;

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

Object &newNameHashes(Heap &heap, ArrayRef<std::string> names) {
  std::vector<int64_t> hashes;
  for (StringRef name : names)
    hashes.push_back(hashName(name));
  llvm::sort(hashes);
  return MetadataWriter(heap).numbers(Kind::Int, hashes);
}

void NameTable::update(ArrayRef<Class *> mirrored) {
  Program &program = world.program;
  Heap &heap = world.heap;
  Field &root = program.requireField("jaot/reflect/ClassNames", "buckets");
  if (!world.reachability.isRead(root))
    return;
  if (!buckets) {
    buckets = &heap.newArray(program.arrayOf(program.requireClass("java/lang/Class")), bucketCount);
    heap.setStatic(root, buckets);
  }
  Field &nameHash = program.requireField("java/lang/Class", "nameHash");
  Field &nextByName = program.requireField("java/lang/Class", "nextByName");
  for (Class *type : mirrored.drop_front(std::exchange(entered, mirrored.size()))) {
    if (!type->file)
      continue;
    Object &mirror = heap.mirror(*type);
    int32_t hash = hashName(type->name);
    int32_t bucket = hash & (bucketCount - 1);
    heap.set(mirror, nameHash, hash);
    heap.set(mirror, nextByName, buckets->element(bucket));
    heap.setElement(*buckets, bucket, &mirror);
  }
}

} // namespace jaot::jdk
