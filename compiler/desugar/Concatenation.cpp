#include "desugar/Concatenation.h"

namespace jaot::desugar {

// The JDK's own call sites use this class, so stack traces through toString look the same.
constexpr StringRef concatHelper = "java/lang/StringConcatHelper";
constexpr StringRef stringFromObject = "(Ljava/lang/Object;)Ljava/lang/String;";
constexpr StringRef builder = "java/lang/StringBuilder";

/// The most characters that a primitive value prints as.
static int32_t widthOf(Kind kind) {
  static constexpr int32_t widths[] = {0, 5, 4, 1, 6, 11, 20, 15, 24};
  return widths[static_cast<size_t>(kind)];
}

void Concatenation::Piece::push(Assembler &code) const {
  if (isText())
    code.pushString(text);
  else
    code.load(kind, slot);
}

StringRef Concatenation::Piece::printedType() const {
  if (isObject())
    return "Ljava/lang/String;";
  return descriptorOf(kind == Kind::Byte || kind == Kind::Short ? Kind::Int : kind);
}

void Concatenation::addText(const Twine &text) {
  std::string added = text.str();
  if (!pieces.empty() && pieces.back().isText())
    pieces.back().text += added;
  else if (!added.empty())
    pieces.push_back({Kind::Void, 0, std::move(added)});
}

void Concatenation::emit(Assembler &code) const {
  if (pieces.size() == 1) {
    emitSingle(code);
  } else if (pieces.size() == 2 && pieces[0].isObject() && pieces[1].isObject()) {
    pieces[0].push(code);
    pieces[1].push(code);
    code.invoke(Opcode::Invokestatic, concatHelper, "simpleConcat",
                "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/String;");
  } else {
    emitBuilder(code);
  }
}

void Concatenation::emitSingle(Assembler &code) const {
  const Piece &piece = pieces.front();
  piece.push(code);
  if (piece.isObject())
    code.invoke(Opcode::Invokestatic, concatHelper, "newStringOf", stringFromObject);
  else
    code.invoke(Opcode::Invokestatic, "java/lang/String", "valueOf",
                "(" + piece.printedType() + ")Ljava/lang/String;");
}

void Concatenation::emitBuilder(Assembler &code) const {
  int32_t knownLength = 0;
  for (const Piece &piece : pieces) {
    if (piece.kind == Kind::Reference) {
      piece.push(code);
      code.invoke(Opcode::Invokestatic, concatHelper, "stringOf", stringFromObject);
      code.store(Kind::Reference, piece.slot);
    } else {
      knownLength +=
          widthOf(piece.kind) + static_cast<int32_t>(decodeModifiedUtf8(piece.text).size());
    }
  }

  code.type(Opcode::New, builder).op(Opcode::Dup).pushInt(knownLength);
  for (const Piece &piece : pieces) {
    if (piece.kind != Kind::Reference)
      continue;
    piece.push(code);
    code.invoke(Opcode::Invokevirtual, "java/lang/String", "length", "()I").op(Opcode::Iadd);
  }
  // A sum that overflows must end in an OutOfMemoryError, not in a negative capacity.
  code.pushInt(INT32_MAX).op(Opcode::Iand).invoke(Opcode::Invokespecial, builder, "<init>", "(I)V");

  for (const Piece &piece : pieces) {
    StringRef type = piece.printedType();
    if (piece.isText() && piece.text.size() == 1) {
      code.pushInt(piece.text.front());
      type = "C";
    } else {
      piece.push(code);
    }
    code.invoke(Opcode::Invokevirtual, builder, "append", "(" + type + ")L" + builder + ";");
  }
  code.invoke(Opcode::Invokevirtual, builder, "toString", "()Ljava/lang/String;");
}

} // namespace jaot::desugar
