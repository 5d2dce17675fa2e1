// The order of the image's objects. The kernel maps a file in pieces of 64 KB, so a run's memory
// depends on how close together the objects lie that it uses.

#ifndef JAOT_IMAGE_OBJECTORDER_H
#define JAOT_IMAGE_OBJECTORDER_H

#include "image/LiveCode.h"

namespace jaot::image {

/// A run uses some packages and not others, so this follows the names of classes: first what their
/// code uses when all goes well, then their mirrors, then what reflection and errors use.
std::vector<Object *> orderObjects(const LiveCode &code, const Heap &heap,
                                   const Reachability &reachability);

} // namespace jaot::image

#endif
