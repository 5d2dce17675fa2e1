#include "classfile/Descriptor.h"
#include "Support.h"

namespace jaot {
namespace {

TEST(Descriptor, TellsFieldDescriptors) {
  for (const char *valid : {"I", "[[J", "Lp/C;", "[La;"})
    EXPECT_TRUE(isFieldDescriptor(valid)) << valid;
  for (const char *invalid : {"", "V", "[V", "[", "II", "L;", "Lp/C", "Lp/C;I", "()V"})
    EXPECT_FALSE(isFieldDescriptor(invalid)) << invalid;
}

TEST(Descriptor, AllowsAtMost255Dimensions) {
  EXPECT_TRUE(isFieldDescriptor(std::string(255, '[') + "I"));
  EXPECT_FALSE(isFieldDescriptor(std::string(256, '[') + "I"));
}

TEST(Descriptor, TellsMethodDescriptors) {
  for (const char *valid : {"()V", "(IJ)[I", "(La);)La(;"})
    EXPECT_TRUE(isMethodDescriptor(valid)) << valid;
  for (const char *invalid : {"", "(", "()", "(V)V", "(I", "I)V", "()VV", "()[V"})
    EXPECT_FALSE(isMethodDescriptor(invalid)) << invalid;
}

TEST(Descriptor, SplitsWhatWasJoined) {
  const Strings types = {"I", "D", "[Z", "LI;", "Lp/a)b;", "[[Ljava/lang/String;"};
  Random random;
  for (int round = 0; round < 200; ++round) {
    Strings parameters(random.below(8));
    for (std::string &parameter : parameters)
      parameter = types[random.below(types.size())];
    const std::string &result = types[random.below(types.size())];
    std::string descriptor = "(" + llvm::join(parameters, "") + ")" + result;
    ASSERT_TRUE(isMethodDescriptor(descriptor)) << descriptor;
    Signature signature(descriptor);
    EXPECT_EQ(Strings(signature.parameters.begin(), signature.parameters.end()), parameters);
    EXPECT_EQ(signature.result.str(), result);
  }
}

TEST(Descriptor, SpellsNames) {
  EXPECT_EQ(sourceName("[[Ljava/util/Map$Entry;"), "java.util.Map$Entry[][]");
  EXPECT_EQ(sourceName("Z"), "boolean");
  EXPECT_EQ(descriptorOfClass("p/C"), "Lp/C;");
  EXPECT_EQ(descriptorOfClass("[I"), "[I");
  EXPECT_EQ(binaryName("p/C$$Lambda.0x10"), "p.C$$Lambda/0x10");
}

TEST(ModifiedUtf8, EncodesNulAndSurrogatesAsClassFilesDo) {
  EXPECT_EQ(encodeModifiedUtf8(std::u16string(1, u'\0')), "\xC0\x80");
  EXPECT_EQ(toModifiedUtf8("\xF0\x9F\x98\x80"), "\xED\xA0\xBD\xED\xB8\x80");
  EXPECT_EQ(toUtf8("\xED\xA0\xBD\xED\xB8\x80"), "\xF0\x9F\x98\x80");
  EXPECT_EQ(toModifiedUtf8("a\xFF"), "a\xEF\xBF\xBD");
}

TEST(ModifiedUtf8, DecodesEveryUnitThatItEncodes) {
  std::u16string all;
  for (unsigned unit = 0; unit <= UINT16_MAX; ++unit)
    all.push_back(static_cast<char16_t>(unit));
  std::string encoded = encodeModifiedUtf8(all);
  EXPECT_EQ(encoded.find('\0'), std::string::npos);
  EXPECT_TRUE(decodeModifiedUtf8(encoded) == all);
}

} // namespace
} // namespace jaot
