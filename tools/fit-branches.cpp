// Fits the model of opt/BranchModel.h, and prints it. Each argument is a file with the output of
// `jaot --emit=branches` for one program.

#include "opt/BranchModel.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"
#include <cmath>
#include <random>

using jaot::opt::BranchModel;
using llvm::StringRef;

namespace {

using Weights = std::array<float, BranchModel::unitCount>;

/// A rarer feature would tell of a library, and not of Java.
constexpr size_t leastLibraries = 5, leastBranches = 80;
constexpr int rounds = 4;
constexpr float learningRate = 0.02F, decay = 0.002F, dropout = 0.15F;
/// The network's guess counts for this much beside what a branch of the JDK did.
constexpr float weightOfGuess = 0.4F;
/// A method of the JDK is listed if one of its branches ran so often in some program.
constexpr double leastRunsToList = 300;

struct Feature {
  llvm::StringSet<> libraries;
  size_t branches = 0;
  Weights weights = {}, squares = {};
};

struct Branch {
  std::vector<Feature *> features;
  /// Summed over the programs. A busy branch weighs more, but no program outweighs the others.
  float weight = 0, yes = 0;
  double mostRuns = 0;
  uint64_t library = 0;
};

std::map<std::string, Feature> features;
/// By the method's name and shape, and then by bytecode index.
std::map<std::string, std::map<unsigned, Branch>> methods;
Feature output;

StringRef libraryOf(StringRef method) {
  StringRef package = method.split('.').first.rsplit('/').first;
  bool isDomain = llvm::is_contained({"com", "io", "net", "org"}, package.split('/').first);
  size_t end = package.find('/', isDomain ? package.find('/') + 1 : 0);
  bool isShared = package.starts_with("org/apache/") || package.starts_with("org/eclipse/");
  return package.take_front(isShared ? package.find('/', end + 1) : end);
}

bool isOfEveryProgram(StringRef method) {
  return llvm::any_of(std::array{"java/", "jdk/internal/", "sun/", "jaot/"},
                      [&](StringRef package) { return method.starts_with(package); });
}

bool readLine(StringRef line) {
  llvm::SmallVector<StringRef, 64> words(llvm::split(line, ' '));
  unsigned index = 0;
  double yes = 0, no = 0;
  if (words.size() < 6 || words[2].getAsInteger(10, index) || words[3].getAsDouble(yes) ||
      words[4].getAsDouble(no))
    return false;
  Branch &branch = methods[(words[0] + " " + words[1]).str()][index];
  auto weight = static_cast<float>(std::pow(std::log10(1 + yes + no), 1.5) / 4);
  branch.weight += weight;
  branch.yes += weight * static_cast<float>(yes / (yes + no));
  branch.mostRuns = std::max(branch.mostRuns, yes + no);
  if (!branch.features.empty())
    return true;
  branch.library = llvm::xxh3_64bits(libraryOf(words[0]));
  for (StringRef name : llvm::drop_begin(words, 5))
    if (Feature &feature = features[name.str()]; !llvm::is_contained(branch.features, &feature)) {
      branch.features.push_back(&feature);
      feature.libraries.insert(libraryOf(words[0]));
      ++feature.branches;
    }
  return true;
}

bool isCommon(const Feature &feature) {
  return feature.libraries.size() >= leastLibraries && feature.branches >= leastBranches;
}

float predict(llvm::ArrayRef<Feature *> present, float scale, Weights &units) {
  units = {};
  for (Feature *feature : present)
    for (auto [unit, weight] : llvm::zip(units, feature->weights))
      unit += weight * scale;
  float sum = 0;
  for (auto [unit, weight] : llvm::zip(units, output.weights))
    sum += std::max(unit, 0.0F) * weight;
  return 1 / (1 + std::exp(-sum));
}

float predict(const Branch &branch) {
  Weights units;
  return predict(branch.features, 1, units);
}

/// A step of AdaGrad.
void descend(Feature &feature, size_t unit, float gradient) {
  feature.squares[unit] += gradient * gradient;
  feature.weights[unit] -= learningRate * gradient / std::sqrt(feature.squares[unit] + 0.1F);
}

float weightInFit(const Branch &branch) { return std::min(branch.weight, 4.0F); }

void fit(std::vector<const Branch *> branches) {
  std::minstd_rand random; // NOLINT(cert-msc51-cpp, bugprone-random-generator-seed): it must repeat
  auto uniform = [&] { return static_cast<float>(random() % 10'000) / 10'000; };
  for (auto &[name, feature] : features) {
    feature.squares = {};
    for (float &weight : feature.weights)
      weight = (uniform() - 0.45F) / 10;
  }
  output.squares = {};
  for (auto [unit, weight] : llvm::enumerate(output.weights))
    weight = unit % 2 ? 0.5F : -0.5F;
  for (int round = 0; round < rounds; ++round) {
    llvm::shuffle(branches.begin(), branches.end(), random);
    for (const Branch *branch : branches) {
      llvm::SmallVector<Feature *, 64> present;
      for (Feature *feature : branch->features)
        if (uniform() >= dropout)
          present.push_back(feature);
      Weights units;
      float error = weightInFit(*branch) *
                    (predict(present, 1 / (1 - dropout), units) - branch->yes / branch->weight);
      for (size_t unit = 0; unit < units.size(); ++unit) {
        float gradient = units[unit] > 0 ? error * output.weights[unit] : 0;
        for (Feature *feature : present)
          descend(*feature, unit, gradient + decay * feature->weights[unit]);
        descend(output, unit, error * std::max(units[unit], 0.0F));
      }
    }
  }
}

/// Fits without a share of the libraries, and tells how well their branches are then guessed.
void crossValidate(llvm::ArrayRef<const Branch *> branches) {
  constexpr uint64_t folds = 4;
  double total = 0, right = 0, best = 0, squares = 0, evenSquares = 0;
  for (uint64_t fold = 0; fold < folds; ++fold) {
    std::vector<const Branch *> seen, unseen;
    for (const Branch *branch : branches)
      (branch->library % folds == fold ? unseen : seen).push_back(branch);
    fit(seen);
    for (const Branch *branch : unseen) {
      double guess = predict(*branch), yes = branch->yes / branch->weight;
      double weight = weightInFit(*branch);
      total += weight;
      right += weight * (guess > 0.5 ? yes : 1 - yes);
      best += weight * std::max(yes, 1 - yes);
      squares += weight * (guess - yes) * (guess - yes);
      evenSquares += weight * (0.5 - yes) * (0.5 - yes);
    }
  }
  llvm::errs() << llvm::format(
      "%zu branches. In unseen libraries, %.1f%% of runs go the way guessed "
      "(%.1f%% at best), and the squared error is %.3f (%.3f at even odds).\n",
      branches.size(), 100 * right / total, 100 * best / total, squares / total,
      evenSquares / total);
}

void printWeights(const llvm::Twine &label, const Feature &feature) {
  llvm::outs() << label;
  for (float weight : feature.weights)
    llvm::outs() << ' ' << std::lround(weight * BranchModel::weightScale);
  llvm::outs() << '\n';
}

void printModel() {
  printWeights("output", output);
  for (const auto &[name, feature] : features)
    if (isCommon(feature))
      printWeights("feature " + name, feature);
  for (const auto &[name, branches] : methods) {
    if (!isOfEveryProgram(name) || llvm::none_of(branches, [](const auto &each) {
          return each.second.mostRuns >= leastRunsToList;
        }))
      continue;
    llvm::outs() << "method " << name;
    for (const auto &[index, branch] : branches)
      llvm::outs() << ' ' << index << '='
                   << std::lround(1000 * (branch.yes + weightOfGuess * predict(branch)) /
                                  (branch.weight + weightOfGuess));
    llvm::outs() << '\n';
  }
}

} // namespace

int main(int argc, char **argv) {
  for (const char *path : llvm::drop_begin(llvm::ArrayRef(argv, argc))) {
    auto file = llvm::MemoryBuffer::getFile(path);
    if (!file || !llvm::all_of(llvm::split((*file)->getBuffer().trim(), '\n'), readLine)) {
      llvm::errs() << path << ": "
                   << (file ? "not the output of --emit=branches" : file.getError().message())
                   << '\n';
      return 1;
    }
  }
  std::vector<const Branch *> all;
  for (auto &[name, branches] : methods)
    for (auto &[index, branch] : branches) {
      llvm::erase_if(branch.features, [](Feature *each) { return !isCommon(*each); });
      all.push_back(&branch);
    }
  if (all.empty()) {
    llvm::errs() << "usage: jaot-fit-branches FILE...\n";
    return 1;
  }
  crossValidate(all);
  fit(all);
  printModel();
}
