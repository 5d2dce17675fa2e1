// Hands the free cells of spans to threads, and finds them again after a collection.

#ifndef JAOT_GC_GENERATIONAL_SPANS_H
#define JAOT_GC_GENERATIONAL_SPANS_H

namespace jaot::gc {

/// Call after marking. It takes back what the threads have not used, and frees the spans that have
/// no old object. Only a full sweep looks at those that no thread has had since the last.
void sweep(bool isFull);

} // namespace jaot::gc

#endif
