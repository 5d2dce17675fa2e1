#include "driver/Why.h"

#include "reach/Losses.h"
#include "report/Costs.h"
#include "llvm/Support/FormatVariadic.h"

namespace jaot {

namespace {

std::string dotted(StringRef name) {
  std::string text = name.str();
  llvm::replace(text, '/', '.');
  return text;
}

class Question {
public:
  Question(const Chains &chains, StringRef name, llvm::raw_ostream &out)
      : chains(chains), name(name), wanted(dotted(toModifiedUtf8(name))), out(out) {}

  /// Each returns whether it has found something of that name.
  bool answerForClasses(bool mayBePartial);
  bool answerForGroups();

private:
  struct Answer {
    uint32_t step;
    StringRef heading;
    /// False if there is only a Class object, which a later step may improve on.
    bool isFinal = true;
  };

  bool matches(const Twine &candidate, bool mayBePartial) const;
  void printBroughtIn(ArrayRef<uint32_t> steps, Losses &losses);

  const Chains &chains;
  StringRef name;
  std::string wanted;
  llvm::raw_ostream &out;
};

bool Question::matches(const Twine &candidate, bool mayBePartial) const {
  std::string text = dotted(candidate.str());
  StringRef rest = text;
  return rest.consume_back(wanted) &&
         (rest.empty() || (mayBePartial && (rest.ends_with(".") || rest.ends_with("$"))));
}

bool Question::answerForClasses(bool mayBePartial) {
  std::map<std::string, Answer> answers;
  auto offer = [&](const Twine &subject, Answer answer) {
    auto [known, isNew] = answers.try_emplace(dotted(subject.str()), answer);
    if (!known->second.isFinal)
      known->second = answer;
  };
  for (uint32_t index = 0; index < chains.steps().size(); ++index) {
    const Class *type = chains.classOf(index);
    if (!type)
      continue;
    const Chains::Step &step = chains.steps()[index];
    const Method *method = step.fact.method;
    if (!matches(type->name, mayBePartial)) {
      // A name without a dot is a class's, and not that of every method that is called so.
      if (method && StringRef(wanted).contains('.') &&
          (matches(type->name + "." + method->name, mayBePartial) ||
           (StringRef(wanted).contains('(') && matches(method->fullName(), mayBePartial))))
        offer(type->name + "." + method->name, {index, "is reachable through"});
    } else if (method) {
      offer(type->name, {index, "is reachable through"});
    } else if (std::optional<uint32_t> maker = step.previous; maker && step.instancesOf) {
      offer(type->name, {*maker, "has instances because of"});
    } else if (step.fact.object && step.fact.object->mirrored) {
      offer(type->name,
            {index, "has no code in the executable, and its Class object is reachable through",
             /*isFinal=*/false});
    }
  }
  for (const auto &[subject, answer] : answers) {
    out << (mayBePartial ? toUtf8(subject) : name.str()) << ' ' << answer.heading << '\n';
    chains.print(answer.step, out);
  }
  return !answers.empty();
}

bool Question::answerForGroups() {
  Losses losses(chains);
  bool hasAnswered = false;
  for (const auto &[group, steps] : report::groupSteps(chains)) {
    if (group.package ? *group.package != dotted(name) : group.jar != name)
      continue;
    out << name << (group.package ? " of " + group.jar : "") << " is reachable through\n";
    chains.print(*llvm::min_element(steps), out);
    printBroughtIn(steps, losses);
    hasAnswered = true;
  }
  return hasAnswered;
}

void Question::printBroughtIn(ArrayRef<uint32_t> steps, Losses &losses) {
  size_t own =
      llvm::count_if(steps, [&](uint32_t step) { return chains.steps()[step].fact.method; });
  size_t others = 0;
  uint64_t objectBytes = 0;
  std::map<std::string, size_t> methodsByPackage;
  for (uint32_t step : losses.without(steps)) {
    Cause fact = chains.steps()[step].fact;
    objectBytes += fact.object ? fact.object->size : 0;
    if (fact.method) {
      ++others;
      ++methodsByPackage[report::ownerOf(*fact.method->owner).package];
    }
  }
  out << llvm::formatv("methods of its own: {0:N}; that only it brings in: {1:N}, with {2:N} bytes "
                       "of objects\n",
                       own, others, objectBytes);
  std::vector<std::pair<std::string, size_t>> packages(methodsByPackage.begin(),
                                                       methodsByPackage.end());
  llvm::sort(packages, [](const auto &a, const auto &b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  // With the chain, these fit on a screen.
  constexpr size_t mostPackages = 10;
  for (const auto &[package, count] : ArrayRef(packages).take_front(mostPackages))
    out << llvm::formatv("  {0,7:N} in {1}\n", count, package.empty() ? "(no package)" : package);
}

} // namespace

llvm::Error printWhy(Compilation &compilation, const Chains &chains, StringRef name,
                     llvm::raw_ostream &out) {
  Question question(chains, name, out);
  if (question.answerForClasses(/*mayBePartial=*/false) || question.answerForGroups() ||
      question.answerForClasses(/*mayBePartial=*/true))
    return llvm::Error::success();
  return llvm::createStringError(
      "--why: '" + name + "' is not reachable" +
      (compilation.reachability.openness.isOpen
           ? " in compiled code; the build is open, so the interpreter may still run it"
           : ""));
}

} // namespace jaot
