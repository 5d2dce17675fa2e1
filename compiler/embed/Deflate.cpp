#include "embed/Deflate.h"

#include "abi/Numbers.h"
#include "classpath/ZipWriter.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Parallel.h"

namespace jaot::embed {

namespace {

/// The start of a base, which is about as much as deflate can look back. Deflated.java has it too.
constexpr size_t dictionarySize = 32000;
/// How many others a reader may have to unpack for one block.
constexpr unsigned maxDepth = 4;
constexpr int noBase = -1;

std::string deflateBlock(StringRef bytes, StringRef dictionary) {
  std::string size;
  abi::appendUleb128(size, bytes.size());
  return size + deflateRaw(bytes, dictionary);
}

/// The hashes of one in eight of the runs of six bytes. The same run is always chosen, or never.
std::vector<uint32_t> sampleOf(StringRef bytes) {
  std::vector<uint32_t> sample;
  uint64_t run = 0;
  for (uint8_t byte : bytes.take_front(dictionarySize).bytes()) {
    run = (run << 8 | byte) & llvm::maskTrailingOnes<uint64_t>(48);
    if (uint32_t hash = run * 0x9E3779B97F4A7C15 >> 32; hash < UINT32_MAX / 8)
      sample.push_back(hash);
  }
  llvm::sort(sample);
  sample.erase(llvm::unique(sample), sample.end());
  return sample;
}

/// For each block, the larger one that shares most with it.
std::vector<int> chooseBases(ArrayRef<SeriesBlock> blocks) {
  // A run that many blocks have says little about which is nearest.
  constexpr size_t maxHolders = 32;
  auto order = llvm::to_vector(llvm::seq<int>(blocks.size()));
  auto rankOf = [&](int i) { return std::tuple(blocks[i].standsAlone, blocks[i].bytes.size(), i); };
  llvm::sort(order, [&](int a, int b) { return rankOf(a) > rankOf(b); });
  std::vector<std::vector<uint32_t>> samples(blocks.size());
  llvm::parallelFor(0, blocks.size(), [&](size_t i) { samples[i] = sampleOf(blocks[i].bytes); });

  std::vector<int> bases(blocks.size(), noBase);
  std::vector<unsigned> depths(blocks.size());
  llvm::DenseMap<uint32_t, SmallVector<int, 2>> holders;
  for (int block : order) {
    std::vector<unsigned> votes(blocks.size());
    for (uint32_t hash : samples[block])
      for (int holder : holders[hash])
        ++votes[holder];
    if (auto best = llvm::max_element(votes); *best != 0 && !blocks[block].standsAlone) {
      bases[block] = static_cast<int>(best - votes.begin());
      depths[block] = depths[bases[block]] + 1;
    }
    for (uint32_t hash : samples[block])
      if (depths[block] < maxDepth && holders[hash].size() < maxHolders)
        holders[hash].push_back(block);
  }
  return bases;
}

} // namespace

std::string deflateBlock(StringRef bytes) { return deflateBlock(bytes, ""); }

std::string deflateSeries(ArrayRef<SeriesBlock> blocks) {
  std::vector<int> bases = chooseBases(blocks);
  std::vector<std::string> packed(blocks.size());
  llvm::parallelFor(0, blocks.size(), [&](size_t i) {
    abi::appendUleb128(packed[i], bases[i] + 1);
    StringRef base = bases[i] == noBase ? StringRef() : blocks[bases[i]].bytes;
    packed[i] += deflateBlock(blocks[i].bytes, base.take_front(dictionarySize));
  });
  std::string series(blocks.size() * sizeof(uint32_t), '\0');
  for (auto [number, block] : llvm::enumerate(packed)) {
    llvm::support::endian::write32le(&series[number * sizeof(uint32_t)], series.size());
    series += block;
  }
  return series;
}

} // namespace jaot::embed
