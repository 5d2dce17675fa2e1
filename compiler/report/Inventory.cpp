#include "report/Inventory.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/Path.h"

namespace jaot::report {

Owner ownerOf(const Class &type) {
  const Class *known = &type;
  while (known->component || known->host)
    known = known->component ? known->component : known->host;
  StringRef package = known->packageName();
  StringRef jar = known->origin == Origin::Application
                      ? llvm::sys::path::filename(known->container.rtrim('/'))
                  : known->origin == Origin::Support ? "jaot"
                  : known->module.empty()            ? "java.base"
                                                     : known->module;
  return {jar.str(), toUtf8(binaryName(package)),
          toUtf8(known->name.substr(package.empty() ? 0 : package.size() + 1))};
}

std::string signatureOf(const Member &method) {
  SmallVector<std::string> parameters;
  for (StringRef rest = method.descriptor.drop_front(); !rest.starts_with(")");) {
    size_t end = rest.find_first_not_of('[');
    size_t length = 1 + (rest[end] == 'L' ? rest.find(';') : end);
    parameters.push_back(sourceName(rest.take_front(length)));
    rest = rest.drop_front(length);
  }
  return toUtf8(method.name.str() + "(" + llvm::join(parameters, ", ") + ")");
}

static std::string describeSection(StringRef name) {
  StringRef contents = llvm::StringSwitch<StringRef>(name)
                           .Case(".rodata", "tables for stack traces, and constants")
                           .Case("jaot_functions", "the index for stack traces")
                           .Cases({".symtab", ".strtab"}, "symbols, which --strip leaves out")
                           .StartsWith(".eh_frame", "frames, for debuggers and C")
                           .StartsWith(".debug_", "for debuggers")
                           .Case(".text", "padding between functions")
                           .Default("");
  return (contents.empty() ? name : name + ": " + contents).str();
}

namespace {

using llvm::Error;

class Counter {
public:
  Counter(const codegen::Plan &plan, const Chains &chains,
          ArrayRef<embed::EmbeddedArchive> archives)
      : plan(plan), chains(chains), archives(archives) {
    inventory.shares.resize(chains.steps().size());
  }

  Error countFile(const LinkedFile &linked);

  Inventory inventory;

private:
  void countFunctions(const llvm::object::ELFObjectFileBase &file,
                      llvm::DenseMap<uint64_t, uint64_t> &usedBySection);
  void countObjects();
  void countArchive(const embed::EmbeddedArchive &archive);
  void countRecords();
  void add(ItemName name, uint64_t size, std::optional<uint32_t> why = std::nullopt);
  void addShare(std::optional<uint32_t> step, const Class &holder, uint64_t size);
  uint64_t regionSize(image::Region region) const {
    return plan.layout.regionSizes[static_cast<size_t>(region)];
  }

  const codegen::Plan &plan;
  const Chains &chains;
  ArrayRef<embed::EmbeddedArchive> archives;
  llvm::DenseMap<const Class *, uint64_t> recordSizes;
  uint64_t total = 0;
};

void Counter::add(ItemName name, uint64_t size, std::optional<uint32_t> why) {
  if (size == 0)
    return;
  Item &item = inventory.items[std::move(name)];
  item.size += size;
  total += size;
  if (why && (!item.why || *why < *item.why))
    item.why = why;
}

void Counter::addShare(std::optional<uint32_t> step, const Class &holder, uint64_t size) {
  if (step)
    inventory.shares[*step] = {inventory.shares[*step].size + size, &holder};
}

void Counter::countFunctions(const llvm::object::ELFObjectFileBase &file,
                             llvm::DenseMap<uint64_t, uint64_t> &usedBySection) {
  llvm::StringMap<const Method *> methods;
  for (const Method *method : plan.code.methods)
    methods[codegen::symbolOf(*method)] = method;
  // Several symbols may name the same bytes.
  struct Function {
    llvm::object::ELFSymbolRef symbol;
    StringRef name;
    const Method *method;
  };
  std::map<uint64_t, Function> byAddress;
  for (llvm::object::ELFSymbolRef symbol : file.symbols()) {
    if (symbol.getELFType() != llvm::ELF::STT_FUNC || symbol.getSize() == 0)
      continue;
    StringRef name = llvm::cantFail(symbol.getName());
    Function function{symbol, name, methods.lookup(name)};
    auto [at, isNew] = byAddress.try_emplace(llvm::cantFail(symbol.getAddress()), function);
    if (!at->second.method && function.method)
      at->second = function;
  }
  uint64_t end = 0;
  for (const auto &[address, function] : byAddress) {
    auto section = llvm::cantFail(function.symbol.getSection());
    if (address < end || section == file.section_end())
      continue;
    uint64_t size = function.symbol.getSize();
    end = address + size;
    usedBySection[section->getIndex()] += size;
    if (const Method *method = function.method) {
      std::optional<uint32_t> step = chains.findStep(*method);
      add({ownerOf(*method->owner), Part::Code, signatureOf(*method)}, size, step);
      addShare(step, *method->owner, size);
    } else {
      add({{"jaot", "(C and C++)"}, Part::Code, llvm::demangle(function.name)}, size);
    }
  }
}

void Counter::countArchive(const embed::EmbeddedArchive &archive) {
  std::string jar = llvm::sys::path::filename(StringRef(archive.name).rtrim('/')).str();
  std::optional<uint32_t> step = chains.findStep(*archive.bytes);
  uint64_t before = total;
  for (const auto &[path, size] : archive.files) {
    StringRef name = StringRef(path).substr(path.rfind('/') + 1);
    add({{jar, binaryName(StringRef(path).drop_back(name.size()).rtrim('/'))},
         Part::Resources,
         name.str()},
        size, step);
  }
  add({{jar}, Part::Resources, "(names of the files)"}, archive.bytes->size - (total - before),
      step);
}

/// An object belongs to the nearest class on its chain: the one whose code, static field or Class
/// object leads to it.
void Counter::countObjects() {
  struct Holder {
    const Class *type = nullptr;
    Part part = Part::Heap;
  };
  std::vector<Holder> holders;
  holders.reserve(chains.steps().size());
  for (const Chains::Step &step : chains.steps()) {
    const Object *object = step.fact.object;
    if (step.fact.method)
      holders.push_back({step.fact.method->owner});
    else if (object && object->mirrored)
      holders.push_back({object->mirrored, Part::Metadata});
    else if (object && object->staticsOf)
      holders.push_back({object->staticsOf});
    else
      holders.push_back(step.previous ? holders[*step.previous] : Holder());
  }

  llvm::DenseSet<const Object *> counted;
  for (const embed::EmbeddedArchive &archive : archives)
    if (counted.insert(archive.bytes).second)
      countArchive(archive);

  // Names are made once for each group, since there may be millions of objects.
  llvm::MapVector<std::tuple<const Class *, const Class *, unsigned>, Item> groups;
  for (const Object *object : plan.reachability.objects()) {
    if (counted.contains(object))
      continue;
    std::optional<uint32_t> step = chains.findStep(*object);
    Holder holder = step ? holders[*step] : Holder();
    if (!holder.type)
      holder.type = object->type;
    addShare(step, *holder.type, object->size + recordSizes.lookup(object->mirrored));
    Item &group = groups[{holder.type, object->staticsOf ? nullptr : object->type,
                          static_cast<unsigned>(holder.part)}];
    group.size += object->size;
    if (step && (!group.why || *step < *group.why))
      group.why = step;
  }
  for (const auto &[key, group] : groups) {
    auto [holder, type, part] = key;
    add({ownerOf(*holder), static_cast<Part>(part),
         type ? toUtf8(sourceName(type->descriptor())) + " objects" : "static fields"},
        group.size, group.why);
  }
}

void Counter::countRecords() {
  for (const Class *type : plan.layout.classes) {
    bool hasTable = plan.layout.hasTables(*type);
    uint64_t size = sizeof(abi::ClassRecord) +
                    (hasTable ? sizeof(void *) * plan.layout.virtualTableSize(*type) : 0);
    add({ownerOf(*type), Part::Metadata, "class record"}, size, chains.firstInstanceOf(*type));
    recordSizes[type] = size;
  }
}

Error Counter::countFile(const LinkedFile &linked) {
  auto parsed = llvm::object::ELF64LEObjectFile::create(linked.withSymbols);
  if (!parsed)
    return parsed.takeError();
  llvm::DenseMap<uint64_t, uint64_t> usedBySection;
  countFunctions(*parsed, usedBySection);

  auto countRegion = [&](image::Region region, uint64_t size) {
    for (llvm::object::ELFSymbolRef symbol : parsed->symbols())
      if (llvm::cantFail(symbol.getName()) == image::regionSymbols[static_cast<size_t>(region)])
        usedBySection[llvm::cantFail(symbol.getSection())->getIndex()] += size;
  };
  uint64_t before = total;
  countRecords();
  countRegion(image::Region::Metadata, total - before);
  before = total;
  countObjects();
  uint64_t objectBytes = 0;
  for (image::Region region :
       {image::Region::Roots, image::Region::Mortal, image::Region::Objects}) {
    countRegion(region, regionSize(region));
    objectBytes += regionSize(region);
  }
  add({{"jaot", "(file)"}, Part::Heap, "padding"}, objectBytes - (total - before));

  auto written = llvm::object::ELF64LEObjectFile::create(linked.written);
  if (!written)
    return written.takeError();
  for (llvm::object::ELFSectionRef section : written->sections())
    if (uint64_t used = usedBySection.lookup(section.getIndex());
        section.getType() != llvm::ELF::SHT_NOBITS && section.getSize() > used)
      add({{"jaot", "(file)"},
           section.isText() ? Part::Code : Part::Metadata,
           describeSection(llvm::cantFail(section.getName()))},
          section.getSize() - used);
  if (linked.written.getBufferSize() > total)
    add({{"jaot", "(file)"}, Part::Metadata, "headers and alignment"},
        linked.written.getBufferSize() - total);
  return Error::success();
}

} // namespace

llvm::Expected<Inventory> takeInventory(const LinkedFile &linked, const codegen::Plan &plan,
                                        const Chains &chains,
                                        ArrayRef<embed::EmbeddedArchive> archives) {
  Counter counter(plan, chains, archives);
  if (Error error = counter.countFile(linked))
    return error;
  return std::move(counter.inventory);
}

} // namespace jaot::report
