// Packs what the JDK's locale bundles hold, so that their code need not be compiled.
// docs/internals/embedded-data.md gives the format.

#ifndef JAOT_EMBED_BUNDLEPACKER_H
#define JAOT_EMBED_BUNDLEPACKER_H

#include "classfile/ClassFile.h"
#include <string>

namespace jaot::embed {

/// The size of `bytes`, in four bytes with the lowest first, then a zlib stream of them.
std::string compressWithSize(StringRef bytes);

/// One compressed block for each class file, then one with the keys that they share.
llvm::Expected<std::vector<std::string>> packBundles(ArrayRef<StringRef> classFiles,
                                                     function_ref<bool(StringRef)> keepsKey);

} // namespace jaot::embed

#endif
