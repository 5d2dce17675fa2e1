#include "classfile/ClassFile.h"
#include "Support.h"
#include "classfile/Bytecode.h"
#include "classfile/Format.h"

namespace jaot {
namespace {

std::string u2(unsigned value) { return {static_cast<char>(value >> 8), static_cast<char>(value)}; }
std::string u4(unsigned value) { return u2(value >> 16) + u2(value); }
std::string utf8(const std::string &text) { return "\x01" + u2(text.size()) + text; }
std::string attribute(unsigned name, const std::string &body) {
  return u2(name) + u4(body.size()) + body;
}

/// `class p/C { static long f() { return 1L << 40; } }`, with the return on line 8.
std::string sampleClass(unsigned major = 69, unsigned minor = 0) {
  std::string constants = utf8("p/C") + "\x07" + u2(1) +              // 1, 2
                          utf8("java/lang/Object") + "\x07" + u2(3) + // 3, 4
                          "\x05" + u4(1 << 8) + u4(0) +               // 5, which takes 6 too
                          utf8("f") + utf8("()J") + utf8("Code") +    // 7, 8, 9
                          utf8("LineNumberTable");                    // 10
  std::string instructions = "\x14" + u2(5) + "\xAD";
  std::string lines = attribute(10, u2(2) + u2(0) + u2(7) + u2(3) + u2(8));
  std::string code = attribute(9, u2(2) + u2(0) + u4(4) + instructions + u2(0) + u2(1) + lines);
  std::string method = u2(AccStatic) + u2(7) + u2(8) + u2(1) + code;
  return u4(0xCAFEBABE) + u2(minor) + u2(major) + u2(11) + constants + u2(AccSuper) + u2(2) +
         u2(4) + /*interfaces*/ u2(0) + /*fields*/ u2(0) + u2(1) + method + /*attributes*/ u2(0);
}

TEST(ClassFile, ReadsEachPart) {
  std::string bytes = sampleClass();
  std::unique_ptr<ClassFile> file = cantFail(parseClassFile(bytes));
  EXPECT_EQ(file->name.str(), "p/C");
  EXPECT_EQ(file->superName.str(), "java/lang/Object");
  EXPECT_EQ(file->constants[5].bits, uint64_t{1} << 40);
  EXPECT_EQ(file->constants.tag(6), Tag::None);
  EXPECT_EQ(file->constants.tag(11), Tag::None);
  EXPECT_EQ(findFormatError(*file), "");
  ASSERT_EQ(file->methods.size(), 1U);
  const MemberInfo &method = file->methods[0];
  EXPECT_EQ((method.name + method.descriptor).str(), "f()J");
  ASSERT_TRUE(method.code);
  EXPECT_EQ(method.code->lineAt(2), 7);
  EXPECT_EQ(method.code->lineAt(3), 8);
}

TEST(ClassFile, TakesVersions45To69) {
  EXPECT_EQ(errorOf(parseClassFile(sampleClass(45))), "");
  EXPECT_EQ(errorOf(parseClassFile(sampleClass(44))), "class file version 44 is older than 45");
  EXPECT_EQ(errorOf(parseClassFile(sampleClass(70))),
            "class file version 70 is newer than 69 (Java 25)");
}

TEST(ClassFile, TakesOnlyThePreviewsOfJava25) {
  EXPECT_TRUE(cantFail(parseClassFile(sampleClass(69, UINT16_MAX)))->usesPreview);
  EXPECT_EQ(errorOf(parseClassFile(sampleClass(65, UINT16_MAX))),
            "it uses preview features of Java 21, and only those of Java 25 can run");
}

TEST(ClassFile, RejectsEveryPrefixAndAnyExtraByte) {
  std::string bytes = sampleClass();
  for (size_t size = 0; size < bytes.size(); ++size)
    EXPECT_EQ(errorOf(parseClassFile(bytes.substr(0, size))), "truncated class file") << size;
  EXPECT_EQ(errorOf(parseClassFile(bytes + "x")), "extra bytes at the end of the class file");
}

// Later stages use the names and descriptors without checking them again.
TEST(ClassFile, WhatSurvivesDamageIsSound) {
  Random random;
  int survivors = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string bytes = sampleClass();
    bytes[random.below(bytes.size())] = static_cast<char>(random.bits());
    auto file = expectedToOptional(parseClassFile(bytes));
    if (!file)
      continue;
    ++survivors;
    EXPECT_FALSE((*file)->name.empty());
    for (const MemberInfo &method : (*file)->methods) {
      EXPECT_TRUE(isMethodDescriptor(method.descriptor));
      if (auto code = expectedToOptional(decode(*method.code, (*file)->constants)))
        EXPECT_FALSE(code->instructions.back().fallsThrough());
    }
  }
  EXPECT_GT(survivors, 100);
}

} // namespace
} // namespace jaot
