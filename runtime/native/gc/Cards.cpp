#include "gc/Cards.h"

#include "gc/WorkList.h"

#include <algorithm>
#include <cstring>

alignas(64) uint8_t jaot_cards[jaot::abi::cardCount];

namespace jaot::gc {
namespace {

/// Stays in a card of the image once it has been cleaned.
constexpr uint8_t writtenEarlier = 2;

/// As many cards as one load tests.
using Group = uint64_t;
constexpr size_t groupSpan = sizeof(Group) * cardSize;

constexpr Group inEachCard(uint8_t bits) { return bits * 0x0101010101010101; }

constinit WorkList<uint8_t *> groupsToClean;

Group loadGroup(const uint8_t *cards) {
  Group group;
  memcpy(&group, cards, sizeof group);
  return group;
}

void visitCards(char *from, char *end, uint8_t wanted, uint8_t added, RangeVisitor visit) {
  constexpr size_t lineSpan = 8 * groupSpan;
  for (char *line = from - reinterpret_cast<uintptr_t>(from) % lineSpan; line < end;
       line += lineSpan) {
    uint8_t *cards = &cardOf(line);
    Group any = 0;
    for (size_t i = 0; i < lineSpan / groupSpan; ++i)
      any |= loadGroup(cards + i * sizeof(Group));
    if (!(any & inEachCard(wanted)))
      continue;
    for (char *group = line; group != line + lineSpan; group += groupSpan, cards += sizeof(Group)) {
      Group found = loadGroup(cards) & inEachCard(wanted);
      if (found)
        groupsToClean.push(cards);
      for (size_t i = 0; found; ++i, found >>= 8) {
        char *card = group + i * cardSize;
        if (uint8_t(found) && card + cardSize > from && card < end) {
          cards[i] |= added;
          visit(std::max(card, from), std::min(card + cardSize, end));
        }
      }
    }
  }
}

} // namespace

void visitDirtyCards(char *from, char *end, RangeVisitor visit) {
  visitCards(from, end, abi::dirtyCard, 0, visit);
}

void visitWrittenCards(char *from, char *end, bool wantsAll, RangeVisitor visit) {
  visitCards(from, end, abi::dirtyCard | (wantsAll ? writtenEarlier : 0), writtenEarlier, visit);
}

void cleanCards() {
  while (!groupsToClean.isEmpty()) {
    uint8_t *cards = groupsToClean.pop();
    Group cleaned = loadGroup(cards) & ~inEachCard(abi::dirtyCard);
    memcpy(cards, &cleaned, sizeof cleaned);
  }
}

} // namespace jaot::gc
