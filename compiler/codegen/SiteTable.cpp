#include "codegen/SiteTable.h"

#include "abi/Site.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionELF.h"

namespace jaot::codegen {

void SiteTable::addShort(uint16_t value) { bytes += {char(value), char(value >> 8)}; }

void SiteTable::addAddress(llvm::MCSymbol *symbol) {
  addresses.emplace_back(bytes.size(), symbol);
  bytes.append(sizeof(int32_t), '\0');
}

void SiteTable::addText(StringRef text) {
  llvm::MCSymbol *&label = texts[strings.save(text)];
  addAddress(label ? label : label = context.createTempSymbol());
}

uint32_t SiteTable::offsetOf(const Method &method) {
  auto [entry, isNew] = methods.try_emplace(&method, bytes.size());
  if (isNew) {
    addAddress(context.getOrCreateSymbol(unit.symbolOfRecord(*method.owner)));
    addText(method.name);
    bytes += static_cast<char>(unit.plan.flagsOf(method));
    addShort(method.lineAt(0));
    if (std::optional<uint16_t> index = unit.plan.linkableIndexOf(method))
      addShort(*index);
    else if (unit.plan.readsDescriptors)
      addText(method.descriptor);
  }
  return entry->second;
}

uint32_t SiteTable::offsetOf(const NullMessage &message) {
  auto [entry, isNew] =
      nullMessages.try_emplace(message.action + '\0' + message.cause, bytes.size());
  if (isNew) {
    addText(message.action);
    addText(message.cause);
  }
  return entry->second;
}

uint32_t SiteTable::offsetOf(CallSite call) {
  const ir::Site *site = call.site;
  if (!site)
    return 0;
  uint32_t caller = offsetOf(CallSite{site->caller});
  auto [entry, isNew] =
      sites.try_emplace({site->method, site->bytecodeIndex, caller, call.isNullCheck});
  if (!isNew)
    return entry->second;
  const Method &method = *site->method;
  uint32_t record = offsetOf(method);
  std::optional<NullMessage> message = unit.nullMessageOf(call);
  uint32_t messageRecord = message ? offsetOf(*message) : 0;
  uint32_t offset = entry->second = bytes.size();
  abi::appendUleb128(bytes, abi::toZigzag(static_cast<int32_t>(offset - record))
                                    << abi::Site::flagBits |
                                (caller ? abi::Site::IsInlined : 0) |
                                (call.hasNullMessage() ? abi::Site::ChecksNull : 0));
  if (caller)
    abi::appendUleb128(bytes, offset - caller);
  abi::appendUleb128(bytes, site->bytecodeIndex);
  abi::appendUleb128(bytes, abi::toZigzag(method.lineAt(site->bytecodeIndex) - method.lineAt(0)));
  if (message)
    abi::appendUleb128(bytes, offset - messageRecord);
  return offset;
}

llvm::MCSymbol *SiteTable::write(llvm::MCStreamer &out) {
  using llvm::MCBinaryExpr;
  llvm::MCSymbol *start = context.createTempSymbol();
  out.emitLabel(start);
  size_t written = 0;
  for (auto [offset, symbol] : addresses) {
    out.emitBytes(StringRef(bytes).slice(written, offset));
    const llvm::MCExpr *fromStart =
        MCBinaryExpr::createSub(llvm::MCSymbolRefExpr::create(symbol, context),
                                llvm::MCSymbolRefExpr::create(start, context), context);
    out.emitValue(
        MCBinaryExpr::createSub(fromStart, llvm::MCConstantExpr::create(offset, context), context),
        sizeof(int32_t));
    written = offset + sizeof(int32_t);
  }
  out.emitBytes(StringRef(bytes).substr(written));
  // The linker merges equal strings in such a section.
  out.switchSection(context.getELFSection(
      ".rodata.str1.1", llvm::ELF::SHT_PROGBITS,
      llvm::ELF::SHF_ALLOC | llvm::ELF::SHF_MERGE | llvm::ELF::SHF_STRINGS, 1));
  for (auto [text, label] : texts) {
    out.emitLabel(label);
    out.emitBytes(text);
    out.emitInt8(0);
  }
  return start;
}

} // namespace jaot::codegen
