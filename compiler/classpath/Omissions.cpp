#include "classpath/Omissions.h"
#include "classpath/JavaPattern.h"
#include "classpath/NativeImageConfig.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace jaot;

namespace {

constexpr StringRef servicesFolder = "META-INF/services/";

class Remainder final : public Container {
public:
  Remainder(std::unique_ptr<Container> whole, const Omissions &omissions)
      : whole(std::move(whole)), services(omissions.services), providers(omissions.providers) {
    for (const auto &[owner, pattern] : omissions.resources)
      hidden.emplace_back(owner, Regex("^(" + pattern + ")$"));
  }

  Expected<std::optional<StringRef>> find(StringRef name) override;

  void list(std::vector<std::string> &names) const override {
    std::vector<std::string> all;
    whole->list(all);
    for (std::string &name : all)
      if (!isHidden(name))
        names.push_back(std::move(name));
  }

  StringRef path() const override { return whole->path(); }
  std::optional<uint32_t> timeOf(StringRef name) const override { return whole->timeOf(name); }
  const Signers *signersOf(StringRef name) const override { return whole->signersOf(name); }
  StringRef refusalOf(StringRef name) const override { return whole->refusalOf(name); }
  Folder *asFolder() override { return whole->asFolder(); }

private:
  bool isHidden(StringRef name) const;
  std::string withoutProviders(StringRef list) const;

  std::unique_ptr<Container> whole;
  std::vector<std::string> services, providers;
  std::vector<std::pair<std::string, Regex>> hidden;
  StringMap<std::string> providerLists;
};

} // namespace

bool Remainder::isHidden(StringRef name) const {
  if (name.consume_front(servicesFolder))
    return is_contained(services, name);
  // The build itself reads these, so a pattern as wide as ".*" must spare them.
  if (name.ends_with(".class") || name.starts_with(nativeImageFolder) ||
      name == "META-INF/MANIFEST.MF")
    return false;
  return any_of(hidden, [&](const auto &each) {
    const auto &[owner, pattern] = each;
    return (owner.empty() || owner == (module.empty() ? "ALL-UNNAMED" : module)) &&
           pattern.match(name);
  });
}

/// The ends of lines stay, since an error in the list is reported with the number of its line.
std::string Remainder::withoutProviders(StringRef list) const {
  std::string rest;
  while (!list.empty()) {
    StringRef line = list.take_front(list.find_first_of("\r\n"));
    if (!is_contained(providers, line.split('#').first.trim()))
      rest += line;
    rest += list.substr(line.size(), 1);
    list = list.substr(line.size() + 1);
  }
  return rest;
}

Expected<std::optional<StringRef>> Remainder::find(StringRef name) {
  if (isHidden(name))
    return std::nullopt;
  std::optional<StringRef> bytes;
  if (Error error = whole->find(name).moveInto(bytes))
    return error;
  if (!bytes || !name.starts_with(servicesFolder))
    return bytes;
  return providerLists.try_emplace(name, withoutProviders(*bytes)).first->second;
}

Error Omissions::hideResources(StringRef option, StringRef pattern) {
  StringRef module = pattern.take_while([](char c) { return isAlnum(c) || strchr("._-", c); });
  if (module.empty() || !pattern.consume_front((module + ":").str()))
    module = "";
  Expected<std::string> posix = toPosixPattern(option, pattern);
  if (!posix)
    return posix.takeError();
  resources.push_back({module.str(), std::move(*posix)});
  return Error::success();
}

std::unique_ptr<Container> Omissions::applyTo(std::unique_ptr<Container> container) const {
  if (services.empty() && providers.empty() && resources.empty())
    return container;
  return std::make_unique<Remainder>(std::move(container), *this);
}
