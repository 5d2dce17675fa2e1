#include "classfile/Bytecode.h"
#include "Support.h"
#include "classfile/Assembler.h"

namespace jaot {
namespace {

using enum Opcode;

/// An opcode, or a byte of its operands.
struct CodeByte {
  CodeByte(Opcode opcode) : value(static_cast<uint8_t>(opcode)) {}
  CodeByte(int number) : value(static_cast<uint8_t>(number)) {}
  uint8_t value;
};

llvm::Expected<DecodedCode> decodeBytes(std::initializer_list<CodeByte> written,
                                        std::vector<Handler> handlers = {}) {
  std::vector<uint8_t> bytes;
  for (CodeByte each : written)
    bytes.push_back(each.value);
  return decode({.maxLocals = 300, .bytes = bytes, .handlers = std::move(handlers)}, {});
}

using Plain = std::vector<std::pair<Opcode, int32_t>>;

Plain plain(const DecodedCode &code) {
  Plain instructions;
  for (const Bytecode &each : code.instructions)
    instructions.emplace_back(each.opcode, each.operand);
  return instructions;
}

TEST(Bytecode, TurnsShortAndWideFormsIntoTheGeneralOne) {
  DecodedCode code = cantFail(
      decodeBytes({IconstM1, Bipush, -2, Dload3, Astore1, Wide, Iinc, 1, 1, -1, -3, Return}));
  EXPECT_EQ(plain(code),
            (Plain{{Sipush, -1}, {Sipush, -2}, {Dload, 3}, {Astore, 1}, {Iinc, 257}, {Return, 0}}));
  EXPECT_EQ(code.instructions[4].extra, -3);
  EXPECT_EQ(code.instructions[5].index, 11);
}

TEST(Bytecode, CountsTargetsInInstructions) {
  DecodedCode code = cantFail(decodeBytes({Bipush, 1, Ifeq, 0, 8, GotoW, -1, -1, -1, -5, Return},
                                          {{.start = 2, .end = 11, .target = 10}}));
  EXPECT_EQ(plain(code), (Plain{{Sipush, 1}, {Ifeq, 3}, {Goto, 0}, {Return, 0}}));
  ASSERT_EQ(code.handlers.size(), 1U);
  const Handler &handler = code.handlers[0];
  EXPECT_EQ(std::tuple(handler.start, handler.end, handler.target), std::tuple(1, 4, 3));
}

TEST(Bytecode, ReadsATableThatEndsAtTheLargestInt) {
  // clang-format off
  DecodedCode code = cantFail(decodeBytes({
      Iconst0, Tableswitch, /*padding*/ 0, 0, /*default*/ 0, 0, 0, 24,
      /*low*/ 127, -1, -1, -2, /*high*/ 127, -1, -1, -1, 0, 0, 0, 23, -1, -1, -1, -1,
      Nop, Return}));
  // clang-format on
  EXPECT_EQ(plain(code)[1], std::pair(Lookupswitch, 3));
  const std::vector<SwitchCase> &cases = code.switches.at(0);
  ASSERT_EQ(cases.size(), 2U);
  EXPECT_EQ(std::pair(cases[0].key, cases[0].target), std::pair(INT32_MAX - 1, 2U));
  EXPECT_EQ(std::pair(cases[1].key, cases[1].target), std::pair(INT32_MAX, 0U));
}

TEST(Bytecode, KeepsControlOnInstructions) {
  const char *illegal = "Illegal target of jump or handler";
  EXPECT_EQ(errorOf(decodeBytes({Goto, 0, 1})), illegal);
  EXPECT_EQ(errorOf(decodeBytes({Goto, 0, 3})), illegal);
  EXPECT_EQ(errorOf(decodeBytes({Goto, -1, -1})), illegal);
  EXPECT_EQ(errorOf(decodeBytes({Bipush, 0, Return}, {{.start = 1, .end = 2}})), illegal);
  DecodedCode open = cantFail(decodeBytes({Nop}));
  EXPECT_TRUE(open.fallsOffEnd);
  EXPECT_EQ(plain(open), (Plain{{Athrow, 0}}));
}

TEST(Bytecode, ChecksOperands) {
  const char *bad = "Bad instruction at offset 0";
  EXPECT_EQ(errorOf(decodeBytes({Wide, Iload, 1, 43, Return})), "");
  EXPECT_EQ(errorOf(decodeBytes({Wide, Lload, 1, 43, Return})), bad) << "needs slots 299 and 300";
  EXPECT_EQ(errorOf(decodeBytes({Wide, Nop, Return})), bad);
  EXPECT_EQ(errorOf(decodeBytes({Ldc, 1, Return})), bad);
  EXPECT_EQ(errorOf(decodeBytes({Newarray, 3, Return})), bad);
  EXPECT_EQ(errorOf(decodeBytes({Sipush, 0})), bad);
  EXPECT_EQ(errorOf(decodeBytes({202, Return})), bad);
}

class AssemblerTest : public testing::Test {
protected:
  llvm::BumpPtrAllocator arena;
  llvm::UniqueStringSaver strings{arena};
  Assembler assembler{strings};
};

TEST_F(AssemblerTest, ChoosesOpcodesAndSlotsByType) {
  Assembler::Result result =
      assembler.loadParameters("(ZJ[ID)V", 1).returnValue(Kind::Char).finish();
  EXPECT_EQ(plain(result.code),
            (Plain{{Iload, 1}, {Lload, 2}, {Aload, 4}, {Dload, 5}, {Ireturn, 0}}));
  EXPECT_EQ(result.maxLocals, 7U);
}

TEST_F(AssemblerTest, ResolvesLabelsAndSortsCases) {
  Assembler::Label top = assembler.newLabel(), end = assembler.newLabel();
  assembler.op(Nop).bind(top).switchOn({{7, top}, {-7, end}}, end).jump(Goto, top);
  DecodedCode code = assembler.bind(end).op(Return).handler(top, end, end, "").finish().code;
  EXPECT_EQ(plain(code), (Plain{{Nop, 0}, {Lookupswitch, 3}, {Goto, 1}, {Return, 0}}));
  SwitchCase first = code.switches.at(0).at(0);
  EXPECT_EQ(std::pair(first.key, first.target), std::pair(-7, 3U));
  Handler handler = code.handlers.at(0);
  EXPECT_EQ(std::tuple(handler.start, handler.end, handler.catchType), std::tuple(1, 3, 0));
}

TEST_F(AssemblerTest, CopiesNamesIntoItsPool) {
  std::string owner = "p/I";
  assembler.invoke(Invokeinterface, owner, "run", "()V");
  owner = "gone";
  Assembler::Result result = assembler.finish();
  int32_t index = result.code.instructions.at(0).operand;
  MemberRef member = result.constants.member(index);
  EXPECT_EQ(result.constants.tag(index), Tag::InterfaceMethod);
  EXPECT_EQ((member.owner + "." + member.name + member.descriptor).str(), "p/I.run()V");
}

} // namespace
} // namespace jaot
