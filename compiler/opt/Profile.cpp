#include "opt/Profile.h"

#include "abi/Profile.h"
#include "classpath/InputError.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"
#include <numeric>

namespace jaot::opt {

namespace json = llvm::json;

/// These guard against a file that is no profile. That of a small program has 200 KB, and the
/// format nests 6 deep.
constexpr uint64_t maxFileSize = 256 << 20;
constexpr unsigned maxNesting = 16;
/// Turn a count into heat. A method of ordinary heat takes this share of all calls. In a short run
/// it needs this many instead, so that code for start-up does not seem busy.
constexpr double ordinaryShare = 4e-6;
constexpr double leastOrdinaryCalls = 200;

std::string Profile::escape(StringRef name) {
  std::string escaped;
  for (char c : name)
    escaped += abi::isPlainInProfile(c) ? std::string(1, c) : "%" + llvm::toHex(StringRef(&c, 1));
  return escaped;
}

std::string Profile::shapeOf(const Method &method) {
  std::string shape;
  llvm::raw_string_ostream out(shape);
  if (method.body.decoded)
    for (const Bytecode &each : method.body.decoded->instructions)
      out << static_cast<unsigned>(each.opcode) << ' ' << each.index << ' '
          << (each.isJump() ? each.operand : 0) << ' ';
  return llvm::utohexstr(static_cast<uint32_t>(llvm::xxh3_64bits(shape)), /*LowerCase=*/true);
}

/// LLVM's parser recurses without a limit.
static bool nestsTooDeeply(StringRef text) {
  unsigned depth = 0;
  bool inString = false;
  for (size_t i = 0; i < text.size() && depth <= maxNesting; ++i) {
    if (inString && text[i] == '\\')
      ++i;
    else if (text[i] == '"')
      inString = !inString;
    else if (!inString && (text[i] == '[' || text[i] == '{'))
      ++depth;
    else if (!inString && depth != 0 && (text[i] == ']' || text[i] == '}'))
      --depth;
  }
  return depth > maxNesting;
}

llvm::Error Profile::read(StringRef path) {
  auto damaged = [&](const llvm::Twine &cause) {
    return inputError(path, "not a whole jaot profile: " + cause);
  };
  if (uint64_t size = 0; !llvm::sys::fs::file_size(path, size) && size > maxFileSize)
    return inputError(path, "a profile can have at most " + llvm::Twine(maxFileSize >> 20) + " MB");
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return inputError(path, file.getError());
  StringRef text = (*file)->getBuffer();
  text.consume_front("\xEF\xBB\xBF");
  if (nestsTooDeeply(text))
    return damaged("it nests too deeply");
  llvm::Expected<json::Value> parsed = json::parse(text);
  if (!parsed)
    return damaged(toString(parsed.takeError()));
  const json::Object *root = parsed->getAsObject();
  if (!root || root->getString("format") != formatName)
    return damaged("its format is not \"" + formatName + "\"");
  std::optional<int64_t> version = root->getInteger("version");
  const json::Array *methods = root->getArray("methods");
  if (version && version != formatVersion)
    return inputError(path, "the profile has version " + llvm::Twine(*version) +
                                ", and this jaot reads version " + llvm::Twine(formatVersion));
  if (!version || !methods)
    return damaged("it lacks its version or its methods");
  for (auto [index, method] : llvm::enumerate(*methods))
    if (!readMethod(method))
      return damaged("method " + llvm::Twine(index + 1) + " is malformed");
  std::vector<std::string> names;
  json::Path::Root place;
  if (const json::Value *listed = root->get("interpreted");
      listed && !fromJSON(*listed, names, place))
    return damaged("its list of interpreted methods is malformed");
  llvm::append_range(interpreted, names);
  return llvm::Error::success();
}

static std::string unescape(StringRef text) {
  std::string name;
  for (size_t i = 0; i < text.size(); ++i) {
    uint8_t byte = text[i];
    if (text[i] == '%' && i + 2 < text.size() &&
        llvm::tryGetHexFromNibbles(text[i + 1], text[i + 2], byte))
      i += 2;
    name += static_cast<char>(byte);
  }
  return name;
}

std::vector<std::string> Profile::methodsThatRan() const {
  std::vector<std::string> names;
  llvm::append_range(names, llvm::map_range(interpreted, unescape));
  for (const auto &[name, shapes] : countsByName)
    if (llvm::any_of(shapes, [](const auto &shape) { return shape.second.calls != 0; }))
      names.push_back(unescape(name));
  llvm::sort(names);
  return names;
}

bool Profile::readMethod(const json::Value &value) {
  json::Path::Root path;
  json::ObjectMapper mapper(value, path);
  std::string name, shape;
  uint64_t calls = 0;
  std::vector<std::vector<uint64_t>> branches;
  if (!mapper || !mapper.map("name", name) || !mapper.map("shape", shape) ||
      !mapper.map("calls", calls) || !mapper.map("branches", branches))
    return false;
  MethodCounts &method = countsByName[name][shape];
  method.calls += calls;
  totalCalls += static_cast<double>(calls);
  for (ArrayRef<uint64_t> branch : branches) {
    if (branch.empty())
      return false;
    std::vector<uint64_t> &edges = method.branches[branch.consume_front()];
    edges.resize(std::max(edges.size(), branch.size()));
    for (auto [edge, count] : llvm::zip(edges, branch))
      edge += count;
  }
  const json::Array *virtualCalls = value.getAsObject()->getArray("virtual");
  return virtualCalls && llvm::all_of(*virtualCalls, [&](const json::Value &each) {
           json::ObjectMapper call(each, path);
           uint64_t at = 0, total = 0;
           std::map<std::string, uint64_t> classes;
           if (!call || !call.map("at", at) || !call.map("calls", total) ||
               !call.map("classes", classes))
             return false;
           method.virtualCalls[at].calls += total;
           for (const auto &[type, count] : classes)
             method.virtualCalls[at].classes[type] += count;
           return true;
         });
}

size_t Profile::bind(ArrayRef<Method *> methods, ArrayRef<Class *> classes) {
  if (countsByName.empty())
    return 0;
  for (Class *type : classes)
    classesByName[escape(binaryName(type->name))] = type;
  size_t edited = 0;
  for (Method *method : methods) {
    auto shapes = countsByName.find(escape(method->fullName()));
    if (shapes == countsByName.end())
      continue;
    if (auto found = shapes->second.find(shapeOf(*method)); found != shapes->second.end())
      counts[method] = &found->second;
    else
      edited += shapes->second.begin()->second.calls != 0;
  }
  return edited;
}

std::optional<float> Profile::heatOf(const Method &method) const {
  const MethodCounts *known = counts.lookup(&method);
  if (!known)
    return std::nullopt;
  return static_cast<float>(static_cast<double>(known->calls) /
                            std::max(leastOrdinaryCalls, totalCalls * ordinaryShare));
}

ArrayRef<uint64_t> Profile::countsOfBranch(const Method &method, unsigned bytecodeIndex) const {
  const MethodCounts *known = counts.lookup(&method);
  if (!known)
    return {};
  auto found = known->branches.find(bytecodeIndex);
  return found == known->branches.end() ? ArrayRef<uint64_t>() : ArrayRef(found->second);
}

void Profile::annotate(ir::Function &function) {
  if (!counts.contains(&function.method))
    return;
  for (ir::Block *block : function.blocks) {
    std::optional<unsigned> index = block->branchIndex();
    if (!index)
      continue;
    ArrayRef<uint64_t> edges = countsOfBranch(function.method, *index);
    if (edges.size() != block->successors.size())
      continue;
    double total = std::accumulate(edges.begin(), edges.end(), 0.0);
    if (total == 0)
      continue;
    std::vector<float> shares;
    // Only an edge that was never taken may round to nothing.
    constexpr double least = 1e-7;
    for (auto count : edges)
      shares.push_back(
          static_cast<float>(count == 0 ? 0 : std::max(static_cast<double>(count) / total, least)));
    ir::Instruction &branch = *block->terminator();
    if (branch.op == ir::Op::If)
      branch.probability = shares[1] == 0 ? 1 : std::min<float>(shares[0], 1 - least);
    else
      branch.probabilities = switchProbabilities.emplace_back(std::move(shares)).data();
  }
}

Profile::Receivers Profile::receiversOf(const ir::Instruction &virtualCall) const {
  const MethodCounts *known = counts.lookup(virtualCall.site->method);
  if (!known)
    return {};
  auto found = known->virtualCalls.find(virtualCall.site->bytecodeIndex);
  if (found == known->virtualCalls.end())
    return {};
  Receivers receivers{found->second.calls};
  for (const auto &[name, count] : found->second.classes)
    if (Class *type = classesByName.lookup(name))
      receivers.classes.emplace_back(type, count);
  llvm::sort(receivers.classes, [](auto a, auto b) {
    return std::tie(b.second, a.first->name) < std::tie(a.second, b.first->name);
  });
  return receivers;
}

} // namespace jaot::opt
