// Divides a linked file among methods, objects, class records and resources.

#ifndef JAOT_REPORT_INVENTORY_H
#define JAOT_REPORT_INVENTORY_H

#include "codegen/Plan.h"
#include "embed/Resources.h"
#include "reach/Chains.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <map>

namespace jaot::report {

enum class Part : uint8_t { Code, Heap, Metadata, Resources };

/// In UTF-8. `package` and `type` may be empty.
struct Owner {
  std::string jar, package, type;
  auto operator<=>(const Owner &) const = default;
};

/// The class that a user knows: the host of a lambda, or the element of an array.
Owner ownerOf(const Class &type);

struct ItemName {
  Owner owner;
  Part part;
  std::string name;
  auto operator<=>(const ItemName &) const = default;
};

struct Item {
  uint64_t size = 0;
  /// A step of the chains.
  std::optional<uint32_t> why;
};

using Inventory = std::map<ItemName, Item>;

llvm::Expected<Inventory> takeInventory(llvm::MemoryBufferRef linked, const codegen::Plan &plan,
                                        const Chains &chains,
                                        ArrayRef<embed::EmbeddedArchive> archives);

/// As in Java source: "name(int, java.lang.String)".
std::string signatureOf(const Member &method);

} // namespace jaot::report

#endif
