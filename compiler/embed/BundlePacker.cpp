// A bundle's getContents is straight-line code that fills arrays with constants. Reading it here is
// far quicker than loading 1,500 classes into the program and interpreting them.

#include "embed/BundlePacker.h"

#include "classfile/Bytecode.h"
#include "classfile/Descriptor.h"
#include "embed/Deflate.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/LEB128.h"

namespace jaot::embed {

namespace {

/// What getContents makes. A value is an int, a string by its constant's index, or an array by its
/// place in `arrays`.
struct Contents {
  struct Value {
    enum class Type : uint8_t { None, Int, String, Array } type = Type::None;
    int32_t number = 0;
  };
  using Type = Value::Type;

  bool evaluate(const Code &code);
  bool isText(Value value) const;
  StringRef text(Value string) const { return file->constants.text(string.number); }
  ArrayRef<Value> elements(Value array) const {
    return array.type == Type::Array ? ArrayRef(arrays[array.number]) : ArrayRef<Value>();
  }

  std::unique_ptr<ClassFile> file;
  std::vector<SmallVector<Value, 2>> arrays;
  Value result;
};

bool Contents::evaluate(const Code &code) {
  std::optional<DecodedCode> decoded = llvm::expectedToOptional(decode(code, file->constants));
  if (!decoded)
    return false;
  std::vector<Value> locals(code.maxLocals);
  std::vector<Value> stack;
  auto pop = [&] {
    Value top;
    if (!stack.empty()) {
      top = stack.back();
      stack.pop_back();
    }
    return top;
  };
  for (const Bytecode &instruction : decoded->instructions) {
    switch (instruction.opcode) {
    case Opcode::Sipush:
      stack.push_back({Type::Int, instruction.operand});
      break;
    case Opcode::Ldc:
      if (file->constants.tag(instruction.operand) != Tag::String)
        return false;
      stack.push_back({Type::String, instruction.operand});
      break;
    case Opcode::Anewarray:
      arrays.emplace_back(std::max(pop().number, 0));
      stack.push_back({Type::Array, static_cast<int32_t>(arrays.size() - 1)});
      break;
    case Opcode::Dup: {
      Value top = pop();
      stack.insert(stack.end(), 2, top);
      break;
    }
    case Opcode::Aload:
      stack.push_back(locals[instruction.operand]);
      break;
    case Opcode::Astore:
      locals[instruction.operand] = pop();
      break;
    case Opcode::Aastore: {
      Value element = pop();
      auto index = static_cast<size_t>(pop().number);
      Value array = pop();
      if (index >= elements(array).size())
        return false;
      arrays[array.number][index] = element;
      break;
    }
    case Opcode::Areturn:
      result = pop();
      return result.type == Type::Array;
    default:
      return false;
    }
  }
  return false;
}

/// Whether the value is a string or an array of them.
bool Contents::isText(Value value) const {
  auto isString = [](Value each) { return each.type == Type::String; };
  return isString(value) || (value.type == Type::Array && llvm::all_of(elements(value), isString));
}

/// Gives each letter of an alphabet such as Cyrillic or Thai one byte, where UTF-8 has two or
/// three.
class StringWriter {
public:
  void write(StringRef modifiedUtf8, llvm::raw_ostream &out);

private:
  enum Control : uint8_t { End, MoveWindow, WholeUnit };
  static constexpr char16_t windowSize = 0x80, firstAlphabet = 0x370, endOfAlphabets = 0x2000;

  unsigned window = 0;
};

void StringWriter::write(StringRef modifiedUtf8, llvm::raw_ostream &out) {
  for (char16_t unit : decodeModifiedUtf8(modifiedUtf8))
    if (unit > WholeUnit && unit < windowSize) {
      out.write(unit);
    } else if (unit >= firstAlphabet && unit < endOfAlphabets) {
      if (std::exchange(window, unit / windowSize) != unit / windowSize)
        out.write(MoveWindow).write(window);
      out.write(windowSize + unit % windowSize);
    } else {
      out.write(WholeUnit).write(unit >> 8).write(unit);
    }
  out.write(End);
}

class Packer {
public:
  explicit Packer(function_ref<bool(StringRef)> keepsKey) : keepsKey(keepsKey) {}

  /// Empty if the contents are not pairs of a key and text.
  std::optional<std::string> pack(const Contents &contents);
  std::string packKeys() const { return keyText; }

private:
  /// The marks that start a value. Any higher number repeats an earlier value.
  enum Mark : uint8_t { NewString, NewArray, FirstRepeat };
  static constexpr int droppedKey = -1;

  int numberOf(StringRef key);
  void write(const Contents &contents, Contents::Value value, llvm::raw_ostream &out);

  function_ref<bool(StringRef)> keepsKey;
  llvm::DenseMap<StringRef, int> keyNumbers;
  int keyCount = 0;
  std::string keyText;
  StringWriter keyWriter;
  /// These two are for one bundle.
  StringWriter valueWriter;
  llvm::DenseMap<std::pair<Contents::Type, int32_t>, unsigned> written;
};

int Packer::numberOf(StringRef key) {
  auto [entry, isNew] = keyNumbers.try_emplace(key, droppedKey);
  if (isNew && keepsKey(key)) {
    entry->second = keyCount++;
    llvm::raw_string_ostream out(keyText);
    keyWriter.write(key, out);
  }
  return entry->second;
}

void Packer::write(const Contents &contents, Contents::Value value, llvm::raw_ostream &out) {
  auto [entry, isNew] = written.try_emplace({value.type, value.number}, written.size());
  if (!isNew) {
    llvm::encodeULEB128(FirstRepeat + entry->second, out);
  } else if (value.type == Contents::Type::String) {
    llvm::encodeULEB128(NewString, out);
    valueWriter.write(contents.text(value), out);
  } else {
    llvm::encodeULEB128(NewArray, out);
    llvm::encodeULEB128(contents.elements(value).size(), out);
    for (Contents::Value element : contents.elements(value))
      write(contents, element, out);
  }
}

std::optional<std::string> Packer::pack(const Contents &contents) {
  written.clear();
  valueWriter = {};
  std::string bytes;
  llvm::raw_string_ostream out(bytes);
  int nextKey = 0;
  for (Contents::Value entry : contents.elements(contents.result)) {
    ArrayRef<Contents::Value> pair = contents.elements(entry);
    if (pair.size() != 2 || pair[0].type != Contents::Type::String || !contents.isText(pair[1]))
      return std::nullopt;
    int key = numberOf(contents.text(pair[0]));
    if (key == droppedKey)
      continue;
    // Bundles list their keys in much the same order, so most distances are zero.
    int distance = key - nextKey;
    llvm::encodeULEB128(distance >= 0 ? 2 * distance : (-2 * distance) - 1, out);
    nextKey = key + 1;
    write(contents, pair[1], out);
  }
  return bytes;
}

} // namespace

llvm::Expected<std::string> packBundles(ArrayRef<BundleFile> files,
                                        function_ref<bool(StringRef)> keepsKey) {
  Packer packer(keepsKey);
  std::vector<SeriesBlock> blocks;
  for (auto [bytes, isCommon] : files) {
    Contents contents;
    if (llvm::Error error = parseClassFile(bytes).moveInto(contents.file))
      return error;
    std::optional<std::string> block;
    for (const MemberInfo &method : contents.file->methods)
      if (method.name == "getContents" && method.code && contents.evaluate(*method.code))
        block = packer.pack(contents);
    if (!block)
      return llvm::createStringError(contents.file->name + " is not a plain table of text");
    blocks.push_back({std::move(*block), isCommon});
  }
  blocks.push_back({packer.packKeys(), true});
  return deflateSeries(blocks);
}

} // namespace jaot::embed
