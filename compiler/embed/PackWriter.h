// Makes a pack, the form in which an open build embeds a module of the JDK: see abi/Pack.h.

#ifndef JAOT_EMBED_PACKWRITER_H
#define JAOT_EMBED_PACKWRITER_H

#include "classpath/Cache.h"
#include "model/Class.h"

namespace jaot::embed {

struct PackedFile {
  StringRef name;
  StringRef contents;
  /// Its share of its block, which `writePack` fills in.
  size_t packedSize = 0;
};

/// Files compress best if those of a package lie together. The cache may be null.
std::string writePack(llvm::MutableArrayRef<PackedFile> files, const Cache *cache);

} // namespace jaot::embed

#endif
