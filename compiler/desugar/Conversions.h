// Casts, boxing and widening, by the rules of lambdas and of method handles.

#ifndef JAOT_DESUGAR_CONVERSIONS_H
#define JAOT_DESUGAR_CONVERSIONS_H

#include "model/Program.h"

namespace jaot::desugar {

constexpr Kind primitiveKinds[] = {Kind::Boolean, Kind::Byte, Kind::Char,  Kind::Short,
                                   Kind::Int,     Kind::Long, Kind::Float, Kind::Double};

/// "java/lang/Integer" for Int, and so on; Void too.
StringRef wrapperNameOf(Kind kind);
/// Int for both int and Integer, and so on. Reference for any other class.
Kind unwrappedKindOf(const Class &type);
/// Identity or a widening primitive conversion (JLS 5.1.2).
bool widens(Kind from, Kind to);

/// Pushes the Class object, of a primitive type too.
void pushType(Assembler &code, const Class &type);
/// Pushes an Object[] of a method's parameters, the first of which is in `slot`.
void pushBoxedParameters(Assembler &code, StringRef descriptor, unsigned slot);

// These work on the top of the operand stack.

/// Leaves a reference as it is.
void box(Assembler &code, Kind kind);
/// Casts to the wrapper class first.
void unbox(Assembler &code, Kind kind);
/// Ends the body. For void it drops the object.
void returnUnboxed(Assembler &code, Kind kind);

class Converter {
public:
  enum Rules : uint8_t {
    /// Those of LambdaMetafactory. The code has no branches.
    Lambda,
    /// Those of MethodHandle.asType.
    AsType,
  };

  Converter(Program &program, Rules rules) : program(program), rules(rules) {}

  /// Whether the conversion links. It may still throw for some values.
  bool allows(const Class &from, const Class &to) const;
  /// Converts the top of the operand stack. The conversion must be allowed.
  void convert(Assembler &code, const Class &from, const Class &to) const;

private:
  const Class &wrapperOf(Kind kind) const { return program.requireClass(wrapperNameOf(kind)); }
  void castReference(Assembler &code, const Class &to) const;
  void unboxUnknown(Assembler &code, Kind to) const;

  Program &program;
  Rules rules;
};

} // namespace jaot::desugar

#endif
