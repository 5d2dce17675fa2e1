#include "codegen/DebugTypes.h"

#include "abi/Image.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

namespace jaot::codegen {

namespace dwarf = llvm::dwarf;

static std::string structureName(StringRef descriptor) { return toUtf8(sourceName(descriptor)); }

static unsigned encodingOf(Kind kind) {
  switch (kind) {
  case Kind::Boolean:
    return dwarf::DW_ATE_boolean;
  case Kind::Byte:
    return dwarf::DW_ATE_signed_char;
  case Kind::Char:
    return dwarf::DW_ATE_UTF;
  case Kind::Float:
  case Kind::Double:
    return dwarf::DW_ATE_float;
  default:
    return dwarf::DW_ATE_signed;
  }
}

DebugTypes::DebugTypes(llvm::Module &module, const Plan &plan)
    : builder(module),
      compileUnit(builder.createCompileUnit(dwarf::DW_LANG_C_plus_plus,
                                            builder.createFile("<java>", ""), "jaot",
                                            plan.target.debugLevel != DebugLevel::Variables, "", 0,
                                            "", llvm::DICompileUnit::FullDebug, 0, true, false,
                                            llvm::DICompileUnit::DebugNameTableKind::None)) {
  // DWARF 5 would list the compile unit's own name as a source file.
  module.addModuleFlag(llvm::Module::Max, "Dwarf Version", 4);
}

llvm::DIType *DebugTypes::typeOf(StringRef descriptor) {
  Kind kind = kindOf(descriptor);
  llvm::DIType *&type = types[descriptor];
  if (type || kind == Kind::Void)
    return type;
  if (kind == Kind::Reference)
    return type = builder.createPointerType(builder.createForwardDecl(dwarf::DW_TAG_structure_type,
                                                                      structureName(descriptor),
                                                                      nullptr, nullptr, 0),
                                            64);
  // gdb would take a type called char for C's.
  return type = builder.createBasicType(kind == Kind::Char ? "char16_t" : keywordOf(kind),
                                        8 * sizeOf(kind), encodingOf(kind));
}

llvm::DIFile *DebugTypes::sourceOf(const Class &type) {
  const Class *declared = &type;
  while (declared->host)
    declared = declared->host;
  StringRef name = declared->file ? declared->file->sourceFile : "";
  if (name.empty())
    return builder.createFile(toUtf8(declared->name) + ".class", "");
  StringRef package = declared->packageName();
  return builder.createFile(toUtf8((package.empty() ? name : package + "/" + name).str()), "");
}

namespace {

class ProgramDescriber : DebugTypes {
public:
  ProgramDescriber(llvm::Module &module, const Plan &plan)
      : DebugTypes(module, plan), module(module), plan(plan) {}

  void run() {
    for (Class *type : plan.layout.classes)
      if (!type->isPrimitive()) {
        builder.retainType(define(*type));
        describeStatics(*type);
      }
    builder.finalize();
    addScript();
  }

private:
  llvm::DIType *define(const Class &type) {
    if (llvm::DIType *known = defined.lookup(&type))
      return known;
    uint64_t size = type.isArray() ? sizeof(abi::Array)
                                   : std::max<uint64_t>(type.instanceSize, sizeof(abi::Object));
    llvm::DICompositeType *structure =
        builder.createStructType(nullptr, structureName(type.descriptor()), nullptr, 0, 8 * size, 0,
                                 llvm::DINode::FlagZero, nullptr, {});
    // Its members will refer back to it, and such a cycle needs a distinct node.
    structure = llvm::MDNode::replaceWithDistinct(structure->clone());
    SmallVector<llvm::Metadata *> members;
    auto add = [&](StringRef name, uint64_t offset, llvm::DIType *memberType) {
      members.push_back(builder.createMemberType(structure, toUtf8(name), nullptr, 0,
                                                 memberType->getSizeInBits(), 0, 8 * offset,
                                                 llvm::DINode::FlagZero, memberType));
    };
    // Object has no fields, and would only crowd what gdb prints.
    if (type.super && type.super->super)
      members.push_back(builder.createInheritance(structure, define(*type.super), 0, 0,
                                                  llvm::DINode::FlagPublic));
    for (Field *field : type.fields)
      if (!field->isStatic())
        add(field->name, field->offset, typeOf(field->descriptor));
    if (type.isArray()) {
      add("length", offsetof(abi::Array, length), typeOf("I"));
      add("data", sizeof(abi::Array), elementsOf(type));
    }
    builder.replaceArrays(structure, builder.getOrCreateArray(members));
    return defined[&type] = structure;
  }

  llvm::DIType *elementsOf(const Class &array) {
    llvm::DIExpression *count =
        builder.createExpression({dwarf::DW_OP_push_object_address, dwarf::DW_OP_constu,
                                  sizeof(abi::Array) - offsetof(abi::Array, length),
                                  dwarf::DW_OP_minus, dwarf::DW_OP_deref_size, sizeof(int32_t)});
    return builder.createArrayType(
        0, 0, typeOf(array.component->descriptor()),
        builder.getOrCreateArray(builder.getOrCreateSubrange(count, nullptr, nullptr, nullptr)));
  }

  void describeStatics(const Class &type) {
    Object *statics = plan.heap.findStatics(type);
    if (!statics || !plan.reachability.isInImage(*statics))
      return;
    Place place = plan.layout.placeOf(*statics);
    llvm::GlobalVariable *region =
        module.getOrInsertGlobal(image::regionSymbols[static_cast<size_t>(place.region)],
                                 llvm::Type::getInt8Ty(module.getContext()));
    for (Field *field : type.fields)
      // The image leaves out what no code reads.
      if (field->isStatic() && field->info &&
          (field->kind != Kind::Reference || plan.reachability.isRead(*field)))
        region->addDebugInfo(builder.createGlobalVariableExpression(
            compileUnit, toUtf8(binaryName(type.name) + "." + field->name.str()), "",
            sourceOf(type), 0, typeOf(field->descriptor), /*IsLocalToUnit=*/false,
            /*isDefined=*/true,
            builder.createExpression({dwarf::DW_OP_plus_uconst, place.offset + field->offset})));
  }

  /// See "The .debug_gdb_scripts section" in gdb's manual.
  void addScript() {
    static_assert(offsetof(abi::Image, base) == 0 && offsetof(abi::ClassRecord, name) == 32,
                  "share/gdb_printers.py has these offsets");
    module.appendModuleInlineAsm(
        ".pushsection .debug_gdb_scripts, \"MS\", %progbits, 1\n.byte 4\n.ascii \"jaot.py\\n\"");
    for (char c : plan.debuggerScript)
      module.appendModuleInlineAsm(".byte " + llvm::utostr(static_cast<uint8_t>(c)));
    module.appendModuleInlineAsm(".byte 0\n.popsection");
  }

  llvm::Module &module;
  const Plan &plan;
  llvm::DenseMap<const Class *, llvm::DIType *> defined;
};

} // namespace

void describeProgram(llvm::Module &module, const Plan &plan) {
  ProgramDescriber(module, plan).run();
}

} // namespace jaot::codegen
