#include "jdk/Intrinsics.h"

#include "abi/Links.h"
#include "abi/Thread.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot::jdk {

std::string unsafeAccessor(StringRef verb, Kind kind, StringRef suffix, unsigned values,
                           Kind result) {
  StringRef keyword = keywordOf(kind);
  std::string name = ("jdk/internal/misc/Unsafe." + verb + keyword.take_front().upper() +
                      keyword.drop_front() + suffix + "(Ljava/lang/Object;J")
                         .str();
  while (values-- != 0)
    name += descriptorOf(kind);
  return name + ")" + descriptorOf(result).str();
}

namespace {

using ir::Details;
using ir::Emitter;
using ir::Instruction;
using ir::MathFunction;
using ir::Op;
using ir::Ordering;
using Arguments = ArrayRef<Instruction *>;
using Table = llvm::StringMap<ir::Intrinsic>;

/// One instruction, on the arguments after the first `skipped`.
ir::Intrinsic single(const Details &details, size_t skipped = 0) {
  return [=](Emitter &code, Arguments arguments) {
    return code.emit(details, arguments.drop_front(skipped));
  };
}

void addSupport(Table &table) {
  const std::string intrinsics = "jaot/abi/Intrinsics.";
  table[intrinsics + "addressOf(Ljava/lang/Object;)J"] =
      single({.op = Op::Bitcast, .type = Kind::Long});
  table[intrinsics + "objectAt(J)Ljava/lang/Object;"] =
      single({.op = Op::Bitcast, .type = Kind::Reference});
  table[intrinsics + "keepValue(J)V"] = single({.op = Op::KeepAlive});
  table[intrinsics + "threadBlock()J"] = single({.op = Op::ThreadBlock, .type = Kind::Long});
  table[intrinsics + "callStub(JLjava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;"] =
      single({.op = Op::CallAddress, .type = Kind::Reference});
  table[intrinsics + "callInitializer(J)V"] = single({.op = Op::CallAddress});
  table["jaot/objects/ArrayCopy.tryCopy(Ljava/lang/Object;ILjava/lang/Object;II)Z"] =
      single({.op = Op::TryCopy, .type = Kind::Int});
  table[intrinsics + "isBuildTime()Z"] = [](Emitter &code, Arguments) {
    return code.constant(Kind::Int, false);
  };
}

constexpr StringRef rawClass = "jaot/abi/Raw.";

Instruction *accessAt(Emitter &code, const Details &access, Arguments arguments) {
  SmallVector<Instruction *, 3> operands = {code.constant(Kind::Reference, {})};
  llvm::append_range(operands, arguments);
  return code.emit(access, operands);
}

void addRawAccess(Table &table) {
  auto add = [&](Kind kind, StringRef suffix, Ordering get, Ordering put) {
    std::string name =
        keywordOf(kind).take_front().upper() + (keywordOf(kind).drop_front() + suffix).str();
    Kind type = ir::stackType(kind);
    table[(rawClass + "get" + name + "(J)" + descriptorOf(type)).str()] = [=](Emitter &code,
                                                                              Arguments arguments) {
      return accessAt(code, {.op = Op::RawLoad, .type = type, .kind = kind, .ordering = get},
                      arguments);
    };
    table[(rawClass + "put" + name + "(J" + descriptorOf(type) + ")V").str()] =
        [=](Emitter &code, Arguments arguments) {
          return accessAt(code, {.op = Op::RawStore, .kind = kind, .ordering = put}, arguments);
        };
  };
  for (Kind kind :
       {Kind::Byte, Kind::Char, Kind::Short, Kind::Int, Kind::Long, Kind::Float, Kind::Double})
    add(kind, "", Ordering::Plain, Ordering::Plain);
  add(Kind::Long, "Ordered", Ordering::Acquire, Ordering::Release);
  table[(rawClass + "putReference(JJ)V").str()] = [](Emitter &code, Arguments arguments) {
    Instruction *value = code.emit({.op = Op::Bitcast, .type = Kind::Reference}, arguments[1]);
    return accessAt(code, {.op = Op::RawStore, .kind = Kind::Reference}, {arguments[0], value});
  };
}

struct CallShape {
  StringRef name;
  Kind result;
  unsigned floats, words;
};

/// Both processors let a caller pass more arguments than the callee takes, and give each a word or
/// a register of its own. So a few shapes of call serve all methods.
constexpr CallShape callShapes[] = {
    {"callNarrow", Kind::Long, 0, abi::narrowWords},
    {"callWide", Kind::Long, abi::floatRegisters, abi::wideWords},
    {"callWideFloating", Kind::Double, abi::floatRegisters, abi::wideWords},
    {"callWidest", Kind::Long, abi::floatRegisters, abi::widestWords},
    {"callWidestFloating", Kind::Double, abi::floatRegisters, abi::widestWords}};

void spread(Emitter &code, const CallShape &shape, Instruction *area,
            llvm::SmallVectorImpl<Instruction *> &operands) {
  for (unsigned i = 0; i < shape.floats + shape.words; ++i) {
    Kind kind = i < shape.floats ? Kind::Double : Kind::Long;
    Instruction *address = code.emit({.op = Op::Arithmetic, .type = Kind::Long},
                                     {area, code.constant(Kind::Long, int64_t{i} * 8)});
    operands.push_back(accessAt(code, {.op = Op::RawLoad, .type = kind, .kind = kind}, address));
  }
}

void addRawCalls(Table &table, Program &program) {
  constexpr StringRef jniClass = "jaot/jni/NativeRoutine";
  for (const CallShape &shape : callShapes) {
    StringRef result = descriptorOf(shape.result);
    table[(rawClass + shape.name + "(JJ)" + result).str()] = [&](Emitter &code,
                                                                 Arguments arguments) {
      SmallVector<Instruction *> operands = {arguments[0]};
      spread(code, shape, arguments[1], operands);
      return code.emit({.op = Op::CallAddress, .type = shape.result}, operands);
    };
    table[(jniClass + "." + shape.name + "(J)" + result).str()] = [&,
                                                                   jniClass](Emitter &code,
                                                                             Arguments arguments) {
      SmallVector<Instruction *> operands;
      spread(code, shape, arguments[0], operands);
      Method &trampoline = program.requireMethod(
          jniClass, shape.result == Kind::Long ? "callAimed" : "callAimedFloating");
      return code.emit({.op = Op::CallC, .type = shape.result, .method = &trampoline}, operands);
    };
  }
  table[(rawClass + "stackArguments()J").str()] =
      single({.op = Op::StackArguments, .type = Kind::Long});
}

void addLoans(Table &table) {
  Details lend{.op = Op::Lend, .type = Kind::Long};
  table["jaot/abi/Loan.ofBase(Ljava/lang/Object;J)J"] = single(lend);
  auto lendElements = [=](Emitter &code, Arguments arguments) {
    Instruction *offset = code.constant(Kind::Long, int64_t{sizeof(abi::Array)});
    if (arguments.size() == 2)
      offset = code.emit({.op = Op::Arithmetic, .type = Kind::Long}, {arguments[1], offset});
    return code.emit(lend, {arguments[0], offset});
  };
  table["jaot/abi/Loan.of(Ljava/lang/Object;)J"] = lendElements;
  table["jaot/abi/Loan.of(Ljava/lang/Object;J)J"] = lendElements;
}

void addLanguage(Table &table) {
  table["java/lang/Object.getClass()Ljava/lang/Class;"] =
      single({.op = Op::GetClass, .type = Kind::Reference});
  table["java/lang/ref/Reference.reachabilityFence(Ljava/lang/Object;)V"] =
      single({.op = Op::KeepAlive});
  table["java/lang/Thread.currentThread()Ljava/lang/Thread;"] = [](Emitter &code, Arguments) {
    Instruction *address =
        code.emit({.op = Op::Arithmetic, .type = Kind::Long},
                  {code.emit({.op = Op::ThreadBlock, .type = Kind::Long}),
                   code.constant(Kind::Long, int64_t{offsetof(abi::Thread, current)})});
    return code.emit({.op = Op::RawLoad, .type = Kind::Reference, .kind = Kind::Reference},
                     {code.constant(Kind::Reference, {}), address});
  };
  for (auto [name, type] : {std::pair("Float.floatToRawIntBits(F)I", Kind::Int),
                            {"Float.intBitsToFloat(I)F", Kind::Float},
                            {"Double.doubleToRawLongBits(D)J", Kind::Long},
                            {"Double.longBitsToDouble(J)D", Kind::Double}})
    table[std::string("java/lang/") + name] = single({.op = Op::Bitcast, .type = type});
}

void addMath(Table &table) {
  auto add = [&](const Twine &name, MathFunction function) {
    std::string key = ("java/lang/" + name).str();
    table[key] =
        single({.op = Op::Math, .type = kindOf(StringRef(key).take_back()), .math = function});
  };
  using enum MathFunction;
  for (StringRef owner : {"Math", "StrictMath"}) {
    add(owner + ".sqrt(D)D", Sqrt);
    add(owner + ".floor(D)D", Floor);
    add(owner + ".ceil(D)D", Ceil);
    add(owner + ".rint(D)D", Rint);
  }
  add("Math.fma(DDD)D", Fma);
  add("Math.fma(FFF)F", Fma);
  add("Math.multiplyHigh(JJ)J", MultiplyHigh);
  add("Math.unsignedMultiplyHigh(JJ)J", UnsignedMultiplyHigh);
  for (StringRef type : {"I", "J", "F", "D"}) {
    add("Math.abs(" + type + ")" + type, Abs);
    add("Math.min(" + type + type + ")" + type, Min);
    add("Math.max(" + type + type + ")" + type, Max);
  }
  for (auto [owner, type] : {std::pair<StringRef, StringRef>("Integer", "I"), {"Long", "J"}}) {
    add(owner + ".bitCount(" + type + ")I", BitCount);
    add(owner + ".numberOfLeadingZeros(" + type + ")I", LeadingZeros);
    add(owner + ".numberOfTrailingZeros(" + type + ")I", TrailingZeros);
    add(owner + ".reverseBytes(" + type + ")" + type, ReverseBytes);
  }
}

void addUnsafeAccess(Table &table, Kind kind) {
  auto addPair = [&](StringRef getSuffix, Ordering get, StringRef putSuffix, Ordering put) {
    table[unsafeAccessor("get", kind, getSuffix, 0, kind)] =
        single({.op = Op::RawLoad, .type = ir::stackType(kind), .kind = kind, .ordering = get}, 1);
    table[unsafeAccessor("put", kind, putSuffix, 1, Kind::Void)] =
        single({.op = Op::RawStore, .kind = kind, .ordering = put}, 1);
  };
  addPair("", Ordering::Plain, "", Ordering::Plain);
  addPair("Unaligned", Ordering::Plain, "Unaligned", Ordering::Plain);
  addPair("Opaque", Ordering::Opaque, "Opaque", Ordering::Opaque);
  addPair("Acquire", Ordering::Acquire, "Release", Ordering::Release);
  addPair("Volatile", Ordering::Volatile, "Volatile", Ordering::Volatile);
}

void addUnsafeAtomics(Table &table, Kind kind) {
  Details exchange{.op = Op::CompareExchange, .type = kind, .kind = kind};
  table[unsafeAccessor("compareAndExchange", kind, "", 2, kind)] = single(exchange, 1);
  table[unsafeAccessor("compareAndSet", kind, "", 2, Kind::Boolean)] = [=](Emitter &code,
                                                                           Arguments arguments) {
    return code.emit({.op = Op::Test, .type = Kind::Int},
                     {code.emit(exchange, arguments.drop_front()), arguments[3]});
  };
  table[unsafeAccessor("getAndSet", kind, "", 1, kind)] =
      single({.op = Op::Exchange, .type = kind, .kind = kind}, 1);
  table[unsafeAccessor("getAndAdd", kind, "", 1, kind)] =
      single({.op = Op::FetchAdd, .type = kind, .kind = kind}, 1);
}

void addUnsafe(Table &table) {
  for (Kind kind : unsafeKinds)
    addUnsafeAccess(table, kind);
  for (Kind kind : {Kind::Int, Kind::Long, Kind::Reference})
    addUnsafeAtomics(table, kind);
  for (auto [name, ordering] : {std::pair("loadFence", Ordering::Acquire),
                                {"storeFence", Ordering::Release},
                                {"storeStoreFence", Ordering::Release},
                                {"fullFence", Ordering::Volatile}})
    table[std::string("jdk/internal/misc/Unsafe.") + name + "()V"] =
        single({.op = Op::Fence, .ordering = ordering}, 1);
}

} // namespace

void markBoxing(Class &type) {
  StringRef name = type.name;
  if (!name.consume_front("java/lang/") ||
      !llvm::is_contained({"Byte", "Short", "Character", "Integer", "Long", "Float", "Double"},
                          name))
    return;
  Field &value = *type.findField("value");
  type.findMethod("valueOf", ("(" + value.descriptor + ")" + type.descriptor()).str())->boxedField =
      &value;
}

llvm::StringMap<ir::Intrinsic> makeIntrinsics(Program &program, bool isOpenWorld) {
  Table table;
  table["jaot/abi/Intrinsics.isOpenWorld()Z"] = [=](Emitter &code, Arguments) {
    return code.constant(Kind::Int, isOpenWorld);
  };
  addRawAccess(table);
  addRawCalls(table, program);
  addSupport(table);
  addLoans(table);
  addLanguage(table);
  addMath(table);
  addUnsafe(table);
  return table;
}

} // namespace jaot::jdk
