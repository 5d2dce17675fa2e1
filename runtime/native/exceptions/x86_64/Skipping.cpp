// Going on after an access that has faulted. The encodings are those of Intel's Software
// Developer's Manual, volume 2, chapter 2 and appendix A.

#include "exceptions/Context.h"

#include <cstring>

namespace jaot {
namespace {

/// The places in gregs of the registers, as instructions number them.
constexpr uint8_t registersByNumber[] = {REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP,
                                         REG_RSI, REG_RDI, REG_R8,  REG_R9,  REG_R10, REG_R11,
                                         REG_R12, REG_R13, REG_R14, REG_R15};

bool isAmong(uint8_t byte, const char *bytes) { return byte != 0 && strchr(bytes, byte); }

/// An instruction that has an operand in memory.
struct Access {
  enum Map : uint8_t { OneByte, After0F, After0F38, After0F3A };

  explicit Access(const uint8_t *start) : next(start) {
    readOpcode();
    // The string instructions have no operands, and the four before them only an address.
    if (map == OneByte && (opcode & 0xF0) == 0xA0) {
      next += opcode < 0xA4 ? sizeof(uint64_t) : 0;
      return;
    }
    readOperands();
    next += immediateSize();
  }

  void readOpcode() {
    for (; isAmong(*next, "\x26\x2E\x36\x3E\x64\x65\x66\x67\xF0\xF2\xF3"); ++next)
      hasShortOperand |= *next == 0x66;
    if ((*next & 0xF0) == 0x40)
      rex = *next++;
    if (*next == 0x0F) {
      map = next[1] == 0x38 ? After0F38 : next[1] == 0x3A ? After0F3A : After0F;
      next += map == After0F ? 1 : 2;
    } else if (*next == 0xC5) { // VEX in two bytes
      map = After0F;
      next += 2;
    } else if (*next == 0xC4 || *next == 0x62) { // VEX in three, and EVEX
      map = next[1] & 7;
      next += *next == 0xC4 ? 3 : 4;
    }
    opcode = *next++;
  }

  void readOperands() {
    unsigned mode = *next >> 6;
    unsigned base = *next & 7;
    registerField = *next++ >> 3 & 7;
    if (base == 4)
      base = *next++ & 7;
    next += mode == 1 ? 1 : mode == 2 || (mode == 0 && base == 5) ? 4 : 0;
  }

  unsigned immediateSize() const {
    if (map != OneByte)
      return map == After0F3A ||
             (map == After0F && isAmong(opcode, "\x70\x71\x72\x73\xA4\xAC\xBA\xC2\xC4\xC5\xC6"));
    bool isTest = registerField < 2;
    if (isAmong(opcode, "\x69\x81\xC7") || (opcode == 0xF7 && isTest))
      return hasShortOperand && !(rex & 8) ? 2 : 4;
    return isAmong(opcode, "\x6B\x80\x83\xC0\xC1\xC6") || (opcode == 0xF6 && isTest);
  }

  /// mov, movzx and movsx.
  bool loadsRegister() const {
    return map <= After0F && isAmong(opcode, map == OneByte ? "\x63\x8B" : "\xB6\xB7\xBE\xBF");
  }
  bool isCompareExchange() const { return map == After0F && isAmong(opcode, "\xB0\xB1"); }

  const uint8_t *next;
  bool hasShortOperand = false;
  uint8_t rex = 0;
  uint8_t map = OneByte;
  uint8_t opcode = 0;
  uint8_t registerField = 0;
};

} // namespace

void skipAccess(ucontext_t &context) {
  constexpr greg_t zeroFlag = 1 << 6;
  greg_t *registers = context.uc_mcontext.gregs;
  Access access(reinterpret_cast<const uint8_t *>(registers[REG_RIP]));
  if (access.loadsRegister())
    registers[registersByNumber[access.registerField | (access.rex & 4) << 1]] = 0;
  if (access.isCompareExchange())
    registers[REG_EFL] |= zeroFlag;
  registers[REG_RIP] = reinterpret_cast<greg_t>(access.next);
}

void returnZeroTo(_Unwind_Context *frame, ucontext_t &context) {
  // Unwind tables number these as instructions do, but for rbp.
  constexpr int saved[] = {3, 12, 13, 14, 15};
  greg_t *registers = context.uc_mcontext.gregs;
  for (int number : saved)
    registers[registersByNumber[number]] = greg_t(_Unwind_GetGR(frame, number));
  registers[REG_RBP] = greg_t(_Unwind_GetGR(frame, dwarfFramePointer));
  registers[REG_RSP] = greg_t(_Unwind_GetCFA(frame));
  registers[REG_RIP] = greg_t(_Unwind_GetIP(frame));
  registers[REG_RAX] = 0;
}

} // namespace jaot
