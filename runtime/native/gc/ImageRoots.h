// The part of the image whose references can change.

#ifndef JAOT_GC_IMAGEROOTS_H
#define JAOT_GC_IMAGEROOTS_H

namespace jaot::gc {

using Scanner = void (*)(void *from, void *end);

/// Scans at least those parts of a range in the image that the program has written. Call while the
/// world is stopped.
void scanWrittenParts(char *from, char *end, Scanner scan);

} // namespace jaot::gc

#endif
