// A list that only grows, and readers that each get every item once, however late they subscribe.

#ifndef JAOT_REACH_FEED_H
#define JAOT_REACH_FEED_H

#include "llvm/ADT/ArrayRef.h"
#include <functional>
#include <list>
#include <vector>

namespace jaot {

template <typename Item> class Feed {
public:
  using Reader = std::function<void(Item)>;

  void add(Item item) { all.push_back(item); }
  void subscribe(Reader reader) { readers.push_back({std::move(reader)}); }
  /// Adding an item invalidates the result.
  llvm::ArrayRef<Item> items() const { return all; }

  /// Gives each reader the items that it has not had. A reader may add items and readers. False if
  /// there was nothing to give.
  bool deliver() {
    bool gaveAny = false;
    for (Subscription &each : readers)
      for (; each.itemsHad < all.size(); gaveAny = true)
        each.reader(all[each.itemsHad++]);
    return gaveAny;
  }

private:
  struct Subscription {
    Reader reader;
    size_t itemsHad = 0;
  };

  std::vector<Item> all;
  /// A list, so that a running reader stays in place when another is added.
  std::list<Subscription> readers;
};

} // namespace jaot

#endif
