// Turns Boehm's lists of free cells into the runs that compiled code allocates from.

#ifndef JAOT_GC_BOEHM_SUPPLIES_H
#define JAOT_GC_BOEHM_SUPPLIES_H

namespace jaot::gc {

void initializeSupplies();

/// Call before marking. The cells that threads have not used are then garbage.
void withdrawSupplies();

/// Call after marking. Until a dead Reference is swept, a stale word on a stack could revive it,
/// and it must not then lead to a freed referent.
void forgetDeadReferences();

} // namespace jaot::gc

#endif
