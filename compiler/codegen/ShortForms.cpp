#include "codegen/ShortForms.h"

#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"

namespace jaot::codegen {

namespace {

using llvm::MachineInstr;
using llvm::MachineOperand;

/// LLVM installs no header with the numbers of a target's instructions.
struct Opcodes {
  explicit Opcodes(const llvm::MCInstrInfo &info) : info(info) {}

  unsigned named(llvm::StringRef name) const {
    for (unsigned opcode = 0; opcode < info.getNumOpcodes(); ++opcode)
      if (info.getName(opcode) == name)
        return opcode;
    llvm::report_fatal_error("LLVM has no instruction " + name);
  }

  /// Only for the constructor.
  const llvm::MCInstrInfo &info;
  unsigned setLong = named("MOV64ri"), setShort = named("MOV32ri64");
  unsigned compare = named("CMP64rr"), compareToConstant = named("CMP64ri32"),
           test = named("TEST64rr");
  unsigned compareIntToConstant = named("CMP32ri"), testInt = named("TEST32rr");
  unsigned store = named("MOV64mr"), storeConstant = named("MOV64mi32");
  unsigned moveInt = named("MOV32rr"), loadInt = named("MOV32rm");
};

/// The operands of an address in memory, in order.
enum AddressPart : uint8_t { Base, Scale, Index, Displacement, Segment, AddressSize };

class ShortForms final : public llvm::MachineFunctionPass {
public:
  ShortForms() : MachineFunctionPass(id) {}

  void getAnalysisUsage(llvm::AnalysisUsage &usage) const override {
    usage.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(usage);
  }

  bool runOnMachineFunction(llvm::MachineFunction &function) override {
    info = function.getSubtarget().getInstrInfo();
    static const Opcodes opcodes(*function.getTarget().getMCInstrInfo());
    op = &opcodes;
    registers = &function.getRegInfo();
    bool hasLowAddresses = !function.getTarget().isPositionIndependent();
    for (llvm::MachineBasicBlock &block : function)
      for (MachineInstr &each : llvm::make_early_inc_range(block)) {
        unsigned opcode = each.getOpcode();
        if (opcode == op->setLong && each.getOperand(1).isGlobal() && hasLowAddresses)
          shortenAddress(each);
        else if (opcode == op->compareToConstant || opcode == op->compareIntToConstant)
          shortenComparison(each);
        else if (opcode == op->moveInt && comesFromLoad(each.getOperand(1)))
          each.setDesc(info->get(llvm::TargetOpcode::COPY));
      }
    return true;
  }

private:
  /// Such a load has cleared the upper half already, which the move would do again.
  bool comesFromLoad(const MachineOperand &source) const {
    const MachineInstr *definition = source.getReg().isVirtual() && !source.getSubReg()
                                         ? registers->getVRegDef(source.getReg())
                                         : nullptr;
    return definition && definition->getOpcode() == op->loadInt;
  }

  void shortenComparison(MachineInstr &comparison) const {
    MachineOperand &value = comparison.getOperand(0), &constant = comparison.getOperand(1);
    if (!constant.isImm() || constant.getImm() != 0)
      return;
    comparison.setDesc(
        info->get(comparison.getOpcode() == op->compareToConstant ? op->test : op->testInt));
    constant.ChangeToRegister(value.getReg(), /*isDef=*/false);
    constant.setSubReg(value.getSubReg());
  }

  void shortenAddress(MachineInstr &definition) const {
    llvm::Register address = definition.getOperand(0).getReg();
    for (MachineOperand &use : llvm::make_early_inc_range(registers->use_nodbg_operands(address)))
      fold(definition.getOperand(1), use);
    if (registers->use_empty(address))
      definition.eraseFromParent();
    else
      definition.setDesc(info->get(op->setShort));
  }

  /// Puts the symbol in the place of its register, if the instruction has a form for that.
  void fold(const MachineOperand &symbol, MachineOperand &use) const {
    MachineInstr &user = *use.getParent();
    unsigned position = use.getOperandNo();
    if (use.getSubReg())
      return;
    if ((user.getOpcode() == op->compare && position == 1) ||
        (user.getOpcode() == op->store && position == AddressSize)) {
      user.setDesc(info->get(position == 1 ? op->compareToConstant : op->storeConstant));
      use.ChangeToGA(symbol.getGlobal(), symbol.getOffset());
      return;
    }
    llvm::ArrayRef<llvm::MCOperandInfo> operands = user.getDesc().operands();
    size_t first = llvm::find_if(operands,
                                 [](const llvm::MCOperandInfo &each) {
                                   return each.OperandType == llvm::MCOI::OPERAND_MEMORY;
                                 }) -
                   operands.begin();
    if (first + AddressSize > operands.size() ||
        (position != first + Base &&
         (position != first + Index || user.getOperand(first + Scale).getImm() != 1)))
      return;
    MachineOperand &displacement = user.getOperand(first + Displacement);
    if (!displacement.isImm() || !llvm::isUInt<16>(displacement.getImm()))
      return;
    displacement.ChangeToGA(symbol.getGlobal(), symbol.getOffset() + displacement.getImm());
    use.setReg(llvm::Register());
    use.setIsKill(false);
  }

  static inline char id = 0;
  const Opcodes *op = nullptr;
  const llvm::TargetInstrInfo *info = nullptr;
  llvm::MachineRegisterInfo *registers = nullptr;
};

} // namespace

llvm::Pass *newShortFormsPass() { return new ShortForms(); }

} // namespace jaot::codegen
