// Decompression for jars and JDK images.

#ifndef JAOT_CLASSPATH_INFLATE_H
#define JAOT_CLASSPATH_INFLATE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Allocator.h"
#include <optional>

namespace jaot {

/// The largest class or resource that jaot reads. It bounds what a corrupt size can allocate.
constexpr uint64_t maxEntrySize = uint64_t{1} << 30;

enum class DeflateFraming : uint8_t { Raw, Zlib };

/// Gives nothing unless `input` expands to exactly `size` bytes, at most maxEntrySize.
std::optional<llvm::StringRef> inflateExactly(llvm::StringRef input, DeflateFraming framing,
                                              uint64_t size, llvm::BumpPtrAllocator &arena);

} // namespace jaot

#endif
