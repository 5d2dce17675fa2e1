// The messages that HotSpot gives a NullPointerException (JEP 358), worked out from the bytecode.

#ifndef JAOT_MODEL_NULLMESSAGES_H
#define JAOT_MODEL_NULLMESSAGES_H

#include "model/Class.h"

namespace jaot {

/// The whole text is "Cannot <action> because <cause> is null", or its first half if the cause is
/// empty.
struct NullMessage {
  std::string action;
  std::string cause;
};

class NullMessages {
public:
  /// The method's body is decoded, and is the one in its class file.
  explicit NullMessages(const Method &method);

  /// For an instruction that dereferences something.
  NullMessage at(unsigned bytecodeIndex) const;

private:
  /// What holds before an instruction.
  struct State {
    /// For each stack slot, the instruction that pushed it, or -1 if paths disagree.
    SmallVector<int, 6> sources;
    /// The first 64 locals, by whether they have been stored to.
    uint64_t written = 0;
  };

  bool flowFrom(size_t number);
  void execute(size_t number, State &state) const;
  unsigned slotsPopped(const Bytecode &instruction) const;
  unsigned slotsPushed(const Bytecode &instruction) const;
  MemberRef memberOf(const Bytecode &instruction) const;
  std::string describeAction(const Bytecode &instruction) const;
  std::string describeValue(size_t user, unsigned depth, unsigned detail) const;
  std::string describeLocal(size_t number) const;
  int sourceOf(size_t user, unsigned depth) const;

  const Method &method;
  const DecodedCode &code;
  std::vector<std::optional<State>> states;
};

} // namespace jaot

#endif
