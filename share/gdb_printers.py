"""Teaches gdb Java's strings and the class of an object. jaot -g puts this into the executable."""

import gdb
import gdb.printing

# As in abi/Object.h: where a class record has its name.
RECORD_NAME_OFFSET = 32
PRIMITIVES = {
    "Z": "boolean",
    "B": "byte",
    "C": "char",
    "S": "short",
    "I": "int",
    "J": "long",
    "F": "float",
    "D": "double",
}
LONGEST_STRING = 1 << 16


def read(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size))


def read_number(address: int, size: int) -> int:
    return int.from_bytes(read(address, size), "little", signed=True)


def class_name(address: int) -> str:
    """As source code spells it."""
    base = read_number(int(gdb.parse_and_eval("(long) &jaot_image")), 8)
    record = base + read_number(address, 4)
    pointer = gdb.Value(read_number(record + RECORD_NAME_OFFSET, 8))
    name = str(pointer.cast(gdb.lookup_type("char").pointer()).string("utf-8", "replace"))
    element = name.lstrip("[")
    if element == name:
        return name
    return PRIMITIVES.get(element, element[1:-1]) + "[]" * (len(name) - len(element))


def actual(reference: gdb.Value) -> gdb.Value:
    """The reference, typed by the class of its object."""
    return reference.cast(gdb.lookup_type(f"struct {class_name(int(reference))}").pointer())


def text_of(string: gdb.Value) -> str:
    array = string["value"]
    data = read(int(array["data"].address or 0), min(int(array["length"]), LONGEST_STRING))
    return data.decode("utf-16-le" if int(string["coder"]) else "latin-1", "replace")


class Shown:
    def __init__(self, text: str, hint: str | None = None) -> None:
        self._text = text
        self._hint = hint

    def to_string(self) -> str:
        return self._text

    def display_hint(self) -> str | None:
        return self._hint


def show_reference(value: gdb.Value) -> Shown | None:
    kind = value.type
    if kind.code != gdb.TYPE_CODE_PTR or kind.target().code != gdb.TYPE_CODE_STRUCT:
        return None
    try:
        if int(value) == 0:
            return Shown("null")
        name = class_name(int(value))
        if name == "java.lang.String":
            return Shown(text_of(actual(value)), "string")
        return Shown(f"{name} @ {int(value):#x}")
    except gdb.error:
        # A variable that has no value yet, or a structure of C.
        return None


class Actual(gdb.Function):
    """$java(reference) is the object, with the fields of its own class."""

    def invoke(self, *arguments: gdb.Value) -> gdb.Value:
        return actual(arguments[0]).dereference()


Actual("java")
gdb.printing.register_pretty_printer(gdb.current_objfile(), show_reference)
