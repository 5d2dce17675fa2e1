// How the compiler's rules name classes and members of the JDK and of jaot's own library:
//
//   "java/net/URL"                 a class, or every member that it declares
//   "java/net/URL.openStream"      the members of that name
//   "java/net/URL.open*"           those whose names start so
//   "java/net/URL.of(Ljava/net/"   the overloads whose descriptors start so
//   "sun/net/www/*"                every class whose name starts so
//
// A rule keeps class and member in one literal, so that test/jdks/names.test can find it in the
// source and check that each update of the JDK still has what it names.

#ifndef JAOT_MODEL_NAMEPATTERN_H
#define JAOT_MODEL_NAMEPATTERN_H

#include "model/Class.h"
#include <string_view>

namespace jaot {

class NamePattern {
public:
  consteval NamePattern(const char *literal) : NamePattern(std::string_view(literal)) {}
  /// The text must outlive the pattern.
  constexpr explicit NamePattern(std::string_view whole) : text(whole) {
    std::string_view names = whole.substr(0, whole.find('('));
    size_t dot = names.find('.');
    owner = names.substr(0, dot);
    member = dot == std::string_view::npos ? "*" : names.substr(dot + 1);
    descriptor = whole.substr(names.size());
  }

  /// Looks only at the part that names a class.
  bool matches(const Class &type) const { return fits(type.name, owner); }
  bool matches(const Member &candidate) const {
    return fits(candidate.name, member) && matches(*candidate.owner) &&
           candidate.descriptor.starts_with(descriptor);
  }
  /// Whether the class matches, and declares a member that does if the pattern names one.
  bool resolvesIn(const Class &type) const;

  StringRef text, owner, member, descriptor;

private:
  static bool fits(StringRef name, StringRef part) {
    return part.consume_back("*") ? name.starts_with(part) : name == part;
  }
};

inline bool isNamed(const Member &member, NamePattern name) { return name.matches(member); }

template <typename ClassOrMember>
bool isAmong(const ClassOrMember &subject, ArrayRef<NamePattern> names) {
  return llvm::any_of(names, [&](const NamePattern &name) { return name.matches(subject); });
}

} // namespace jaot

#endif
