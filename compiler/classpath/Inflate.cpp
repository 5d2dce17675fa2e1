#include "classpath/Inflate.h"

#define ZLIB_CONST
#include <zlib.h>

using namespace llvm;

std::optional<StringRef> jaot::inflateExactly(StringRef input, DeflateFraming framing,
                                              uint64_t size, BumpPtrAllocator &arena) {
  if (size > maxEntrySize || input.size() > UINT32_MAX)
    return std::nullopt;
  z_stream stream{};
  if (inflateInit2(&stream, framing == DeflateFraming::Raw ? -MAX_WBITS : MAX_WBITS) != Z_OK)
    return std::nullopt;

  char *output = arena.Allocate<char>(size + 1);
  stream.next_in = input.bytes_begin();
  stream.avail_in = input.size();
  stream.next_out = reinterpret_cast<Bytef *>(output);
  stream.avail_out = size + 1; // The spare byte shows a stream that is too long.
  bool complete = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.total_out == size;
  inflateEnd(&stream);
  if (!complete)
    return std::nullopt;
  return StringRef(output, size);
}
