#include "metadata/GenericSignature.h"

#include "classfile/ByteReader.h"

namespace jaot {

StringRef genericSignature(ArrayRef<Attribute> attributes, const ConstantPool &constants) {
  return constants.text(ByteReader(findAttribute(attributes, "Signature").value_or("")).u2());
}

static StringRef takeIdentifier(StringRef &rest) {
  StringRef identifier = rest.take_front(rest.find_first_of("<>;.:"));
  rest = rest.drop_front(identifier.size());
  return identifier;
}

void forEachNamedClass(StringRef signature, function_ref<void(StringRef)> visit) {
  // The class types whose closing semicolon is still to come, innermost last.
  SmallVector<std::string, 4> open;
  while (!signature.empty()) {
    StringRef afterIdentifier = signature;
    takeIdentifier(afterIdentifier);
    if (afterIdentifier.consume_front(":")) {
      // An identifier before a colon declares a type variable. It must be skipped whole, since a
      // name that starts with L or T would otherwise be read as a class or as the use of a
      // variable.
      signature = afterIdentifier;
    } else if (signature.consume_front("T")) {
      takeIdentifier(signature);
      signature.consume_front(";");
    } else if (signature.consume_front("L")) {
      visit(open.emplace_back(takeIdentifier(signature)));
    } else if (!open.empty() && signature.consume_front(".")) {
      open.back() += ("$" + takeIdentifier(signature)).str();
      visit(open.back());
    } else {
      if (signature.front() == ';' && !open.empty())
        open.pop_back();
      signature = signature.drop_front();
    }
  }
}

bool comparesToItself(const ClassFile &file) {
  StringRef rest = genericSignature(file.attributes, file.constants);
  std::string wanted = (";Ljava/lang/Comparable<L" + file.name + ";>;").str();
  for (int depth = 0; !rest.empty(); rest = rest.drop_front()) {
    if (depth == 0 && rest.starts_with(wanted))
      return true;
    depth += (rest.front() == '<') - (rest.front() == '>');
  }
  return false;
}

} // namespace jaot
