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

/// The bytes of one step of the chains, and the class towards which they count.
struct Share {
  uint64_t size = 0;
  const Class *holder = nullptr;
};

struct Inventory {
  std::map<ItemName, Item> items;
  /// One for each step. Embedded files have none.
  std::vector<Share> shares;
};

/// These differ only under --strip, which moves no section that the program loads.
struct LinkedFile {
  llvm::MemoryBufferRef written, withSymbols;
};

llvm::Expected<Inventory> takeInventory(const LinkedFile &linked, const codegen::Plan &plan,
                                        const Chains &chains,
                                        ArrayRef<embed::EmbeddedArchive> archives);

/// As in Java source: "name(int, java.lang.String)".
std::string signatureOf(const Member &method);

} // namespace jaot::report

#endif
