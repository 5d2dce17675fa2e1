// The fields of zlib's z_stream, and the functions of zlib that are macros.

#include <zlib.h>

static int windowBits(int raw) { return raw ? -MAX_WBITS : MAX_WBITS; }

extern "C" {

unsigned long jaot_zstream_size() { return sizeof(z_stream); }

int jaot_zstream_start_inflating(z_stream *stream, int raw) {
  return inflateInit2(stream, windowBits(raw));
}

int jaot_zstream_start_deflating(z_stream *stream, int level, int strategy, int raw) {
  constexpr int defaultMemoryLevel = 8;
  return deflateInit2(stream, level, Z_DEFLATED, windowBits(raw), defaultMemoryLevel, strategy);
}

/// Inflates a whole raw stream. Gives Z_STREAM_END only if that fills the output exactly.
int jaot_zstream_inflate_whole(Bytef *output, uInt outputLength, Bytef *input, uInt inputLength,
                               const Bytef *dictionary, uInt dictionaryLength) {
  z_stream stream = {
      .next_in = input, .avail_in = inputLength, .next_out = output, .avail_out = outputLength};
  int status = inflateInit2(&stream, -MAX_WBITS);
  if (status == Z_OK && dictionaryLength != 0)
    status = inflateSetDictionary(&stream, dictionary, dictionaryLength);
  if (status == Z_OK)
    status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  return status == Z_STREAM_END && stream.avail_out != 0 ? Z_DATA_ERROR : status;
}

void jaot_zstream_set_buffers(z_stream *stream, Bytef *input, uInt inputLength, Bytef *output,
                              uInt outputLength) {
  stream->next_in = input;
  stream->avail_in = inputLength;
  stream->next_out = output;
  stream->avail_out = outputLength;
}

uInt jaot_zstream_input_left(const z_stream *stream) { return stream->avail_in; }

uInt jaot_zstream_output_left(const z_stream *stream) { return stream->avail_out; }

uInt jaot_zstream_checksum(const z_stream *stream) { return uInt(stream->adler); }

const char *jaot_zstream_message(const z_stream *stream) { return stream->msg; }
}
