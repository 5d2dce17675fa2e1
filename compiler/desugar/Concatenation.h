// Code that joins text and values into a new string.

#ifndef JAOT_DESUGAR_CONCATENATION_H
#define JAOT_DESUGAR_CONCATENATION_H

#include "classfile/Assembler.h"

namespace jaot::desugar {

class Concatenation {
public:
  /// In modified UTF-8.
  void addText(const Twine &text);
  /// The value in a local variable, which the code may overwrite.
  void addLocal(Kind kind, unsigned slot) { pieces.push_back({kind, slot, {}}); }

  /// Pushes the string. Objects are asked for their text from left to right.
  void emit(Assembler &code) const;

private:
  struct Piece {
    bool isText() const { return kind == Kind::Void; }
    bool isObject() const { return isText() || kind == Kind::Reference; }
    void push(Assembler &code) const;
    /// The type that String.valueOf and StringBuilder.append take it as.
    StringRef printedType() const;

    Kind kind;
    unsigned slot;
    std::string text;
  };

  void emitSingle(Assembler &code) const;
  void emitBuilder(Assembler &code) const;

  SmallVector<Piece, 4> pieces;
};

} // namespace jaot::desugar

#endif
