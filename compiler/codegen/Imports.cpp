#include "codegen/Imports.h"

#include "llvm/Object/ELF.h"

namespace jaot::codegen {

/// The symbol of a method has no semicolon outside parentheses, so none looks like this.
constexpr StringRef importPrefix = "jaot;import.";

std::string symbolOfImport(size_t index) { return (importPrefix + llvm::Twine(index)).str(); }

void resolveImports(ObjectFile &object, ArrayRef<Import> imports) {
  using Elf = llvm::object::ELF64LEFile;
  using llvm::cantFail;
  Elf file = cantFail(Elf::create({object.data(), object.size()}));
  Elf::Elf_Shdr_Range sections = cantFail(file.sections());
  const Elf::Elf_Shdr &table = *llvm::find_if(
      sections, [](const Elf::Elf_Shdr &each) { return each.sh_type == llvm::ELF::SHT_SYMTAB; });
  StringRef names = cantFail(file.getStringTableForSymtab(table));

  std::vector<const Import *> importsBySymbol;
  uint32_t regionIndices[std::size(image::regionSymbols)] = {};
  for (const Elf::Elf_Sym &symbol : cantFail(file.symbols(&table))) {
    StringRef name = cantFail(symbol.getName(names));
    if (const StringRef *found = llvm::find(image::regionSymbols, name);
        found != std::end(image::regionSymbols))
      regionIndices[found - image::regionSymbols] = importsBySymbol.size();
    size_t index = 0;
    bool isImport = name.consume_front(importPrefix) && !name.getAsInteger(10, index);
    importsBySymbol.push_back(isImport ? &imports[index] : nullptr);
  }

  for (const Elf::Elf_Shdr &section : sections) {
    if (section.sh_type != llvm::ELF::SHT_RELA)
      continue;
    for (Elf::Elf_Rela &relocation :
         llvm::MutableArrayRef(reinterpret_cast<Elf::Elf_Rela *>(object.data() + section.sh_offset),
                               section.sh_size / sizeof(Elf::Elf_Rela)))
      if (const Import *import = importsBySymbol[relocation.getSymbol(false)]) {
        relocation.setSymbol(
            import->region ? regionIndices[static_cast<size_t>(*import->region)] : 0, false);
        relocation.r_addend += static_cast<int64_t>(import->offset);
      }
  }
}

} // namespace jaot::codegen
