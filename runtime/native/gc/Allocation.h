// Making objects. Each function returns null if the heap is full.

#ifndef JAOT_GC_ALLOCATION_H
#define JAOT_GC_ALLOCATION_H

#include "abi/Thread.h"

extern "C" {

jaot::abi::Object *jaot_new_instance(jaot::abi::Thread *thread, const jaot::abi::ClassRecord *type);

jaot::abi::Object *jaot_new_array(jaot::abi::Thread *thread, const jaot::abi::ClassRecord *type,
                                  int32_t length);

/// A FrozenStack with room for that many bytes of frames.
jaot::abi::Object *jaot_new_frozen_stack(jaot::abi::Thread *thread,
                                         const jaot::abi::ClassRecord *longArray, int32_t capacity);
}

#endif
