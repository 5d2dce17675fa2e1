// Splits a class file into columns of like items, and joins them again to the same bytes. Together
// with those of its neighbours, the columns compress far better than the file would.
//
// Both directions share one walk over the file's structure. The walk tells a coder what to expect
// of each item, and the column holds only the difference. A coder has these members:
//
//   // Moves a big-endian item of `size` bytes, and gives its value.
//   uint32_t item(Column column, unsigned size, uint32_t expected);
//   // Moves the next two bytes if they are among the indices. Gives their place, or `count`.
//   uint32_t choice(const uint32_t *indices, uint32_t count);
//   void bytes(Column column, size_t count);
//   std::string_view text();            // The length and the bytes of a CONSTANT_Utf8.
//   void length(Function walkContents); // Four bytes that count what the function moves.
//   size_t position();                  // In the class file.
//   bool ok();                          // False once the file has turned out to be damaged.

#ifndef JAOT_ABI_CLASSCOLUMNS_H
#define JAOT_ABI_CLASSCOLUMNS_H

#include <bitset>
#include <cstdint>
#include <string_view>

namespace jaot::abi {

enum Column : uint8_t {
  Texts,
  Constants,
  Structure,
  Opcodes,
  Operands,
  Lines,
  Variables,
  Branches
};
constexpr unsigned columnCount = Branches + 1;

/// In place of an expected value: the column has the item as it is, which is best for small ones.
constexpr uint32_t anyValue = UINT32_MAX;

template <typename Coder> class ClassWalk {
public:
  explicit ClassWalk(Coder &coder) : coder(coder) {}

  void run() {
    coder.bytes(Structure, 8);
    walkConstants();
    u2(Structure);
    declared(Structure);
    declared(Structure);
    repeat(Structure, [&] { declared(Structure); });
    for (int fieldsThenMethods = 0; fieldsThenMethods < 2; ++fieldsThenMethods)
      repeat(Structure, [&] {
        u2(Structure);
        declared(Structure);
        declared(Structure);
        walkAttributes(/*areOfCode=*/false);
      });
    walkAttributes(/*areOfCode=*/false);
  }

private:
  enum Attribute : uint8_t {
    Code,
    LineTable,
    VariableTable,
    TypeTable,
    Signature,
    Inner,
    Thrown,
    FrameTable,
    Other
  };
  static constexpr std::string_view attributeNames[Other] = {
      "Code",      "LineNumberTable", "LocalVariableTable", "LocalVariableTypeTable",
      "Signature", "InnerClasses",    "Exceptions",         "StackMapTable"};

  uint32_t u1(Column column) { return coder.item(column, 1, anyValue); }
  uint32_t u2(Column column) { return coder.item(column, 2, anyValue); }

  template <typename Function> void repeat(Column column, Function walkOne) {
    for (uint32_t left = u2(column); left != 0 && coder.ok(); --left)
      walkOne();
  }

  /// javac numbers the constants in the order of their first use, each followed by its new parts.
  void walkConstants() {
    uint32_t nextPart = 0;
    auto part = [&] {
      if (uint32_t index = coder.item(Constants, 2, nextPart); index >= nextPart)
        nextPart = index + 1;
    };
    constantCount = u2(Structure);
    for (uint32_t index = 1; index < constantCount && coder.ok(); ++index) {
      if (index >= nextPart)
        nextPart = index + 1;
      else
        isPart[index] = true;
      // The tags of JVMS 4.4.
      switch (u1(Constants)) {
      case 1:
        noteText(coder.text(), index);
        break;
      case 5:
      case 6:
        coder.bytes(Operands, 8);
        isPart[++index] = true;
        break;
      case 3:
      case 4:
        coder.bytes(Operands, 4);
        break;
      case 9:
      case 10:
      case 11:
      case 12:
        part();
        part();
        break;
      case 15:
        u1(Constants);
        part();
        break;
      case 17:
      case 18:
        u2(Constants);
        part();
        break;
      default:
        part();
      }
    }
  }

  void noteText(std::string_view text, uint32_t index) {
    for (unsigned kind = 0; kind < Other; ++kind)
      if (text == attributeNames[kind])
        attributeIndices[kind] = index;
  }

  void use(uint32_t index, uint32_t &nextUnused) {
    if (index >= nextUnused)
      for (nextUnused = index + 1; nextUnused < constantCount && isPart[nextUnused];)
        ++nextUnused;
  }

  /// The constants that instructions use come first, and then those of the declarations.
  void operand(unsigned size) { use(coder.item(Operands, size, nextOperand), nextOperand); }
  void declared(Column column) { use(coder.item(column, 2, nextDeclared), nextDeclared); }

  void walkAttributes(bool areOfCode) {
    repeat(Structure, [&] {
      uint32_t kind = coder.choice(attributeIndices, Other);
      if (kind == Other)
        declared(Structure);
      else
        use(attributeIndices[kind], nextDeclared);
      if (kind == Other || kind == FrameTable || (kind == Code && areOfCode)) {
        Column column = kind == FrameTable ? Branches : Structure;
        coder.bytes(column, coder.item(column, 4, anyValue));
      } else
        coder.length([&] { walkAttribute(kind); });
    });
  }

  void walkAttribute(uint32_t kind) {
    uint32_t start = 0, slot = 0;
    switch (kind) {
    case Code:
      return walkCode();
    case LineTable:
      return repeat(Lines, [&] {
        start = coder.item(Lines, 2, start);
        line = coder.item(Lines, 2, line);
      });
    case VariableTable:
    case TypeTable:
      return repeat(Variables, [&] {
        start = coder.item(Variables, 2, start);
        coder.item(Variables, 2, codeLength - start);
        declared(Variables);
        declared(Variables);
        slot = coder.item(Variables, 2, slot) + 1;
      });
    case Inner:
      return repeat(Structure, [&] {
        for (int i = 0; i < 3; ++i)
          declared(Structure);
        u2(Structure);
      });
    case Thrown:
      return repeat(Structure, [&] { declared(Structure); });
    default:
      return declared(Structure);
    }
  }

  void walkCode() {
    u2(Structure);
    u2(Structure);
    codeLength = coder.item(Structure, 4, anyValue);
    for (size_t start = coder.position(); coder.position() - start < codeLength && coder.ok();)
      walkInstruction(coder.position() - start);
    repeat(Structure, [&] {
      uint32_t index = 0;
      for (int i = 0; i < 3; ++i)
        index = coder.item(Structure, 2, index);
      u2(Structure);
    });
    walkAttributes(/*areOfCode=*/true);
  }

  /// The opcodes of JVMS 6.5.
  void walkInstruction(size_t offset) {
    uint32_t opcode = u1(Opcodes);
    auto within = [&](uint32_t first, uint32_t last) { return opcode >= first && opcode <= last; };
    auto s4 = [&] { return coder.item(Operands, 4, 0); };
    if (opcode == 16 || within(21, 25) || within(54, 58) || opcode == 169 || opcode == 188) {
      u1(Opcodes);
    } else if (opcode == 17 || opcode == 132) {
      coder.bytes(Operands, 2);
    } else if (opcode == 18) {
      operand(1);
    } else if (within(19, 20) || within(178, 187) || opcode == 189 || within(192, 193) ||
               opcode == 197) {
      operand(2);
      coder.bytes(Opcodes, within(185, 186) ? 2 : opcode == 197 ? 1 : 0);
    } else if (within(153, 168) || within(198, 199)) {
      coder.item(Branches, 2, 0);
    } else if (within(170, 171)) {
      coder.bytes(Opcodes, 3 - offset % 4);
      uint32_t target = s4(), key = opcode == 170 ? s4() : 1;
      for (uint32_t left = s4() - key + 1; left != 0 && coder.ok(); --left) {
        if (opcode == 171)
          key = coder.item(Operands, 4, key);
        target = coder.item(Operands, 4, target);
      }
    } else if (opcode == 196) {
      coder.bytes(Operands, u1(Opcodes) == 132 ? 4 : 2);
    } else if (within(200, 201)) {
      s4();
    }
  }

  Coder &coder;
  uint32_t constantCount = 0, nextOperand = 1, nextDeclared = 1, codeLength = 0, line = 0;
  uint32_t attributeIndices[Other] = {};
  std::bitset<UINT16_MAX + 1> isPart;
};

} // namespace jaot::abi

#endif
