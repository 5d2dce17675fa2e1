// Obeys what jars ship for GraalVM under META-INF/native-image, in the current format and the
// legacy one. Resources and foreign calls need no entry with jaot, so theirs are passed over.

#ifndef JAOT_KEEP_NATIVEIMAGEMETADATA_H
#define JAOT_KEEP_NATIVEIMAGEMETADATA_H

#include "classpath/NativeImageFiles.h"
#include "keep/Retention.h"
#include "metadata/NameTable.h"
#include "llvm/Support/JSON.h"

namespace jaot::keep {

class NativeImageMetadata {
public:
  NativeImageMetadata(World &world, NameTable &names, Retention &retention)
      : world(world), names(names), retention(retention) {}

  /// Reads the files at the first call, and applies the entries whose condition now holds.
  void apply();

  NativeImageConfig config;
  /// One for each file that had to be ignored.
  std::vector<std::string> warnings;

private:
  enum class Section : uint8_t { Reflection, Proxies, Serialization, Lambdas, Bundles };
  struct Entry {
    Section section;
    llvm::json::Object fields;
  };

  void read();
  void applyArgument(StringRef argument);
  bool addFile(NativeImageFile &file);
  bool addEntries(llvm::json::Value *list, Section section);

  bool isActive(const Entry &entry) const;
  void apply(const Entry &entry);
  Class *load(StringRef sourceName);
  void keepTree(StringRef package, bool withSubpackages);
  void keepProxies(const llvm::json::Array *interfaces);
  void keepBundle(StringRef name);
  void keepMembers(Class &type, const llvm::json::Object &entry);

  World &world;
  NameTable &names;
  Retention &retention;
  bool isRead = false;
  std::vector<Entry> waiting;
};

} // namespace jaot::keep

#endif
