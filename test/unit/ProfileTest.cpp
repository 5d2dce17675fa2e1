#include "opt/Profile.h"
#include "Support.h"

namespace jaot::opt {
namespace {

class ProfileTest : public testing::Test {
protected:
  ProfileTest() {
    method.owner = &owner;
    method.name = "f";
    method.descriptor = "()V";
    method.body.decoded = DecodedCode{.instructions = {{Opcode::Return, 0}}};
  }

  /// Gives the error, without the file's name.
  std::string read(StringRef text) {
    TemporaryFile file(text);
    return StringRef(errorOf(profile.read(file.path))).substr(file.path.size() + 2).str();
  }

  void addRun(const std::string &counts) {
    EXPECT_EQ(
        read(R"({"format":"jaot-profile","version":1,"methods":[{"name":"p/C.f()V","shape":")" +
             Profile::shapeOf(method) + "\"," + counts + "}]}"),
        "");
  }

  Class owner = {.name = "p/C"};
  Method method;
  Profile profile;
};

TEST_F(ProfileTest, AddsUpRunsAndPutsTheCommonestReceiverFirst) {
  addRun(
      R"("calls":1,"branches":[],"virtual":[{"at":4,"calls":9,"classes":{"A":4,"p.C":3,"Gone":2}}])");
  addRun(R"("calls":1,"branches":[],"virtual":[{"at":4,"calls":2,"classes":{"p.C":2}}])");
  Class other = {.name = "A"};
  EXPECT_EQ(profile.bind({&method}, {&other, &owner}), 0U);
  ir::Site site = {&method, 4, nullptr};
  Profile::Receivers receivers = profile.receiversOf({{.site = &site}});
  EXPECT_EQ(receivers.calls, 11U);
  EXPECT_TRUE(receivers.classes == (decltype(receivers.classes){{&owner, 5}, {&other, 4}}));
}

TEST_F(ProfileTest, AMethodThatNeverRanIsCold) {
  addRun(R"("calls":0,"branches":[],"virtual":[])");
  profile.bind({&method}, {});
  EXPECT_EQ(profile.heatOf(method), 0.0F);
}

TEST_F(ProfileTest, ForgetsAMethodThatWasEdited) {
  addRun(R"("calls":5,"branches":[],"virtual":[])");
  method.body.decoded->instructions[0].opcode = Opcode::Athrow;
  EXPECT_EQ(profile.bind({&method}, {}), 1U);
  EXPECT_FALSE(profile.heatOf(method));
}

TEST_F(ProfileTest, TheShapeIgnoresTheNumbersOfConstants) {
  method.body.decoded->instructions = {{Opcode::Ldc, 0, 7}};
  std::string before = Profile::shapeOf(method);
  method.body.decoded->instructions[0].operand = 8;
  EXPECT_EQ(Profile::shapeOf(method), before);
}

TEST_F(ProfileTest, SaysWhatIsWrongWithAFile) {
  EXPECT_EQ(read("{}"), "not a whole jaot profile: its format is not \"jaot-profile\"");
  EXPECT_EQ(read(std::string(100000, '[')), "not a whole jaot profile: it nests too deeply");
  EXPECT_EQ(read(R"({"format":"jaot-profile","version":2})"),
            "the profile has version 2, and this jaot reads version 1");
  EXPECT_EQ(read(R"({"format":"jaot-profile","version":1,"methods":[{"name":1}]})"),
            "not a whole jaot profile: method 1 is malformed");
}

} // namespace
} // namespace jaot::opt
