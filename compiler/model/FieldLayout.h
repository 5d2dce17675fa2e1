// Where the fields of a class lie in its instances and among its statics.

#ifndef JAOT_MODEL_FIELDLAYOUT_H
#define JAOT_MODEL_FIELDLAYOUT_H

#include "model/Class.h"

namespace jaot {

/// Sets the offsets of the fields, and the sizes. The superclass must have been laid out.
void layOut(Class &type);

} // namespace jaot

#endif
