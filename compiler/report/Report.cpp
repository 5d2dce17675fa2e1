#include "report/Report.h"
#include "report/Costs.h"
#include "llvm/Support/JSON.h"
#include <set>

namespace jaot::report {

namespace json = llvm::json;

constexpr int formatVersion = 1;
constexpr StringRef partNames[] = {"code", "heap", "metadata", "resources"};

/// A name in a class file or a jar need not be well-formed.
static void writeText(json::OStream &out, StringRef key, StringRef text) {
  out.attribute(key, json::isUTF8(text) ? text.str() : json::fixUTF8(text));
}

static void writeOwner(json::OStream &out, const Owner &owner) {
  writeText(out, "jar", owner.jar);
  writeText(out, "package", owner.package);
  writeText(out, "class", owner.type);
}

/// Numbers the steps that the items lead through, in their order.
static std::map<uint32_t, uint32_t> numberSteps(const Inventory &inventory, const Chains &chains) {
  std::map<uint32_t, uint32_t> numbers;
  for (const Item &item : llvm::make_second_range(inventory.items)) {
    std::optional<uint32_t> step = item.why;
    while (step && numbers.try_emplace(*step).second)
      step = chains.steps()[*step].previous;
  }
  uint32_t next = 0;
  for (uint32_t &number : llvm::make_second_range(numbers))
    number = next++;
  return numbers;
}

static void writeReflection(json::OStream &out, const Findings &findings) {
  std::map<Owner, std::set<std::string>> kept;
  for (auto [member, kind] : findings.keptForReflection)
    kept[ownerOf(*member->owner)].insert(kind == MemberKind::Field ? toUtf8(member->name)
                                                                   : signatureOf(*member));
  for (const auto &entry : kept)
    out.object([&] {
      writeOwner(out, entry.first);
      out.attributeArray("members", [&] {
        for (const std::string &member : entry.second)
          out.value(json::isUTF8(member) ? member : json::fixUTF8(member));
      });
    });
}

static void writeBroughtIn(json::OStream &out, const Chains &chains, const Inventory &inventory) {
  for (const auto &entry : bytesBroughtIn(chains, inventory))
    out.object([&] {
      writeText(out, "jar", entry.first.jar);
      if (const std::optional<std::string> &package = entry.first.package)
        writeText(out, "package", *package);
      out.attribute("size", entry.second);
    });
}

llvm::Expected<std::string> describe(StringRef output, const LinkedFile &linked,
                                     const Findings &findings) {
  const Chains &chains = findings.chains;
  Inventory inventory;
  if (llvm::Error error =
          takeInventory(linked, findings.plan, chains, findings.archives).moveInto(inventory))
    return error;
  std::map<uint32_t, uint32_t> numbers = numberSteps(inventory, chains);
  std::string text;
  llvm::raw_string_ostream stream(text);
  json::OStream out(stream);
  out.object([&] {
    out.attribute("format", formatVersion);
    writeText(out, "output", output);
    out.attribute("size", linked.written.getBufferSize());
    out.attributeArray("items", [&] {
      for (const auto &[name, item] : inventory.items)
        out.object([&] {
          out.attribute("kind", partNames[static_cast<size_t>(name.part)]);
          writeOwner(out, name.owner);
          writeText(out, "name", name.name);
          out.attribute("size", item.size);
          if (item.why)
            out.attribute("why", numbers[*item.why]);
        });
    });
    out.attributeArray("steps", [&] {
      for (uint32_t step : llvm::make_first_range(numbers))
        out.object([&] {
          writeText(out, "text", chains.describe(step));
          if (std::optional<uint32_t> previous = chains.steps()[step].previous)
            out.attribute("previous", numbers[*previous]);
        });
    });
    out.attributeArray("brought", [&] { writeBroughtIn(out, chains, inventory); });
    out.attributeArray("reflection", [&] { writeReflection(out, findings); });
  });
  return text + '\n';
}

std::string fillPage(StringRef page, StringRef data) {
  auto [before, after] = page.split("@DATA@");
  // Only '<' can end a script element, and in JSON it is always within a string.
  return (before + llvm::join(llvm::split(data, '<'), "\\u003c") + after).str();
}

} // namespace jaot::report
