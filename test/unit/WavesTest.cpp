#include "opt/Waves.h"
#include "Support.h"
#include "llvm/ADT/Sequence.h"
#include <random>

namespace jaot::opt {
namespace {

struct Graph {
  explicit Graph(size_t count) : storage(count), callees(count) {
    for (Method &method : storage)
      methods.push_back(&method);
  }

  /// Each method asks once for those of `late` that are worth it. Gives the order of finishing.
  std::vector<size_t> run(const std::vector<Waves::Methods> &late) {
    Waves waves(methods, callees);
    std::vector<size_t> order;
    waves.run(
        [&](size_t position) {
          Waves::Methods wished = late[position];
          llvm::erase_if(wished,
                         [&](Method *each) { return !waves.isWorthWaitingFor(position, *each); });
          return wished;
        },
        [&](size_t position) { order.push_back(position); });
    return order;
  }

  std::vector<Method> storage;
  Waves::Methods methods;
  std::vector<Waves::Methods> callees;
};

TEST(Waves, AMethodWaitsForACalleeThatItFindsLate) {
  Graph graph(3);
  graph.callees[1] = {graph.methods[2]};
  EXPECT_EQ(graph.run({{graph.methods[1]}, {}, {}}), (std::vector<size_t>{2, 1, 0}));
}

TEST(Waves, EveryMethodFinishesOnceWhateverTheCycles) {
  constexpr size_t count = 40;
  for (unsigned seed = 0; seed < 50; ++seed) {
    std::mt19937 random(seed);
    Graph graph(count);
    std::vector<Waves::Methods> late(count);
    for (size_t edge = 0; edge < 3 * count; ++edge)
      (edge % 2 ? late : graph.callees)[random() % count].push_back(
          graph.methods[random() % count]);
    std::vector<size_t> order = graph.run(late);
    EXPECT_EQ(order, graph.run(late));
    llvm::sort(order);
    EXPECT_TRUE(llvm::equal(order, llvm::seq<size_t>(count))) << "seed " << seed;
  }
}

} // namespace
} // namespace jaot::opt
