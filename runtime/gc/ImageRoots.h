// The part of the image whose references can change.

#ifndef JAOT_GC_IMAGEROOTS_H
#define JAOT_GC_IMAGEROOTS_H

namespace jaot::gc {

/// Call while the world is stopped.
void pushImageRoots();

} // namespace jaot::gc

#endif
