// Decides whether an initialiser of the application can run at build time unobserved.
//
// It can if it touches only its own statics, the objects that it made, and the constants of classes
// that have finished. The interpreter asks before each access, and aborts if given a reason.
// Nothing has checked the reference types in the application's code, so this does that too.

#ifndef JAOT_HEAP_PURITY_H
#define JAOT_HEAP_PURITY_H

#include "heap/Heap.h"

namespace jaot {

/// What only the class library can tell.
class PurityRules {
public:
  virtual ~PurityRules() = default;

  /// Whether a native has no effect but on its arguments.
  virtual bool allowsNative(const Method &native, const Method &caller) = 0;
  /// Whether a method changes only caches and its arguments, reads nothing that a program can
  /// change, and gives an immutable result. It is not watched.
  virtual bool trusts(const Method &method) = 0;
  /// Whether the field is final, and nothing writes the array in it.
  virtual bool holdsConstantArray(const Field &field) = 0;
  /// Called before a method of the application runs. If its code is ill-formed, it must then throw.
  virtual void admit(Method &method) = 0;
};

/// One initialiser's run. Each check gives the reason to abort, or an empty string.
class Purity {
public:
  Purity(Class &subject, PurityRules &rules) : subject(subject), rules(rules) {}

  /// Tells the objects that this initialiser made from all others: see Object::maker.
  uint32_t mark() const { return subject.id + 1; }
  bool hasMade(const Object &object) const { return object.maker == mark(); }
  /// The elements of the library's arrays are constants, if a chain of final fields leads there.
  bool mayRead(const Object &object) const {
    return hasMade(object) || (object.type->isArray() && object.maker == 0);
  }

  /// `holder` has the statics, for a static field.
  std::string checkLoad(const Field &field, const Object &holder) const;
  std::string checkStore(const Field &field, const Object &holder, Value value) const;
  std::string checkElement(const Object &array, Kind kind, bool isStore) const;
  std::string checkAllocation(const Class &type, uint64_t bytes);

  Class &subject;
  PurityRules &rules;
  /// Set while a trusted method runs.
  bool isTrusting = false;

private:
  uint64_t plainBytes = 0;
  uint64_t scannedBytes = 0;
};

/// Whether each of the arguments is null or has the class of its parameter.
bool haveDeclaredTypes(ArrayRef<Value> arguments, const Method &method, Program &program);

/// Before version 53, any method of a class may assign its final fields.
bool assignsFinalStaticsLater(Class &type, Program &program);

} // namespace jaot

#endif
