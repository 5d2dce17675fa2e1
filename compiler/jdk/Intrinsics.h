// The methods that the compiler expands in place.

#ifndef JAOT_JDK_INTRINSICS_H
#define JAOT_JDK_INTRINSICS_H

#include "ir/Builder.h"

namespace jaot::jdk {

/// By Method::fullName.
llvm::StringMap<ir::Intrinsic> makeIntrinsics(Program &program, bool isOpenWorld);

/// The kinds that Unsafe has accessors for.
constexpr Kind unsafeKinds[] = {Kind::Boolean, Kind::Byte,  Kind::Char,   Kind::Short,    Kind::Int,
                                Kind::Long,    Kind::Float, Kind::Double, Kind::Reference};

/// "jdk/internal/misc/Unsafe." and such a name as "getIntVolatile", with its descriptor. The
/// parameters are a base, an offset, and `values` more of the kind.
std::string unsafeAccessor(StringRef verb, Kind kind, StringRef suffix, unsigned values,
                           Kind result);

/// Sets Method::boxedField if this is the class of a box.
void markBoxing(Class &type);

} // namespace jaot::jdk

#endif
