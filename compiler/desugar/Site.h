// A call site or a dynamic constant, with its bootstrap method and static arguments.

#ifndef JAOT_DESUGAR_SITE_H
#define JAOT_DESUGAR_SITE_H

#include "desugar/DirectHandle.h"

namespace jaot::desugar {

/// `Host$$Role.0x<number>`
std::string hiddenClassName(const Class &host, StringRef role, uint64_t number);
/// Defines a subclass of Object with such a name.
Class &defineHiddenClass(Program &program, Class &host, StringRef role, uint64_t number,
                         ArrayRef<Class *> interfaces, ArrayRef<Program::FieldSpec> fields);

class Site {
public:
  Site(Program &program, Method &caller, uint16_t index);

  /// Whether the site is small enough for a method of its own.
  bool fitsSyntheticBody() const;
  /// Resolves what a JVM does before it calls the bootstrap method, dynamic arguments aside. Once
  /// this returns null, no type or handle of the site has an error.
  const LinkError *resolve() const;

  /// Tells this site from the others of its host, whatever the order of desugaring.
  uint64_t number() const;
  bool hasBootstrap(StringRef owner, StringRef method) const;

  size_t argumentCount() const { return bootstrap.arguments.size(); }
  /// None past the last argument.
  Tag tagAt(size_t position) const;
  const Constant &constantAt(size_t position) const { return constants[indexAt(position)]; }
  StringRef textAt(size_t position) const { return constants.text(indexAt(position)); }
  MethodType methodTypeAt(size_t position) const { return {program, textAt(position)}; }
  DirectHandle handleAt(size_t position) const { return {program, caller, indexAt(position)}; }
  Site siteAt(size_t position) const { return {program, caller, indexAt(position)}; }
  /// Null for any other argument.
  Class *classAt(size_t position) const;

  Program &program;
  Method &caller;
  Class &host;
  uint16_t index;
  StringRef name, descriptor;
  /// The offset of the instruction, if others that name the same constant link by themselves.
  std::optional<uint16_t> instruction;

private:
  uint16_t indexAt(size_t position) const { return bootstrap.arguments[position]; }
  const LinkError *resolveLoadable(uint16_t loadable) const;

  const ConstantPool &constants;
  const BootstrapMethod &bootstrap;
};

} // namespace jaot::desugar

#endif
