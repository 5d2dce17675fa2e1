"""Checks that the C++ sources keep to their layers. usage: layers.py [CHECKOUT]

A file may include those of its own folder, and of the folders that the table below gives for it,
directly or through their own rows. No folders and no files may include each other in a circle. For
that, a header and the source of the same name count as one file.
"""

import graphlib
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Part:
    """A tree whose files name each other from its root, as in "ir/Graph.h"."""

    root: str
    # Each folder, and those directly below it.
    layers: Mapping[str, tuple[str, ...]]
    # Prefixes of outside headers, and the only folders that may include them.
    restricted: Mapping[str, tuple[str, ...]]


# Every folder may also include runtime/abi.
PARTS = (
    Part(
        "compiler",
        {
            "classpath": (),
            "classfile": ("classpath",),
            "model": ("classfile",),
            "heap": ("model",),
            "ir": ("heap",),
            "reach": ("ir",),
            # These know the JDK.
            "desugar": ("reach",),
            "jdk": ("desugar",),
            "metadata": ("jdk",),
            "keep": ("metadata",),
            "embed": ("keep",),
            # These do not.
            "opt": ("reach",),
            "image": ("opt",),
            "codegen": ("image",),
            "link": ("codegen",),
            "report": ("embed", "link"),
            "driver": ("report",),
        },
        {"llvm/IR/": ("codegen",), "lld/": ("link",)},
    ),
    Part(
        "runtime/native",
        {
            "glibc": (),
            "intrinsics": (),
            "system": (),
            "objects": ("system",),
            "resources": ("system",),
            "exceptions": ("objects",),
            "gc": ("exceptions",),
            "threads": ("gc",),
            "foreign": ("threads",),
            "jni": ("foreign",),
            "profile": ("objects",),
            "inspect": ("threads",),
            "signals": ("foreign", "profile"),
            "natives": ("signals",),
            "launcher": ("signals", "jni"),
        },
        {"llvm/": (), "llvm-c/": (), "lld/": (), "gc/gc": ("gc",)},
    ),
    Part("runtime", {"abi": (), "libjava": ()}, {"llvm/": (), "llvm-c/": (), "lld/": ()}),
)

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)[">]')
SUFFIXES = {".h", ".cpp", ".def", ".S"}
PROCESSORS = {"x86_64", "aarch64"}
# The build writes it.
GENERATED = {"Config.h"}


def find_cycle(graph: Mapping[str, tuple[str, ...] | list[str]]) -> str | None:
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return " -> ".join(reversed(error.args[1]))
    return None


def folders_below(part: Part, folder: str) -> set[str]:
    """With the folder itself."""
    return {folder}.union(*(folders_below(part, lower) for lower in part.layers[folder]))


def unit_of(path: Path) -> str:
    """One name for threads/Switching.h, threads/Switching.cpp and threads/x86_64/Switching.cpp."""
    return "/".join(name for name in path.with_suffix("").parts if name not in PROCESSORS)


def sources_of(checkout: Path, part: Part) -> list[Path]:
    """Relative to the part's root, and without the files of a part inside it."""
    root = checkout / part.root
    inner = [checkout / other.root for other in PARTS if other.root.startswith(part.root + "/")]
    return sorted(
        path.relative_to(root)
        for path in root.rglob("*")
        if path.suffix in SUFFIXES and not any(path.is_relative_to(other) for other in inner)
    )


def includes_of(path: Path) -> Iterator[tuple[int, str, bool]]:
    """Gives the line, the header, and whether it is written as one of the project's."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if found := INCLUDE.match(line):
            header = found[2]
            is_outside = found[1] == "<" or header.startswith(("llvm/", "llvm-c/", "lld/"))
            yield number, header, not is_outside and header not in GENERATED


def objection(part: Part, folder: str, header: str, is_own: bool) -> str | None:
    if not is_own:
        for prefix, allowed in part.restricted.items():
            if header.startswith(prefix) and folder not in allowed:
                return f"{folder} may not include {header}"
        return None
    lower = header.split("/")[0]
    if lower != "abi" and lower not in part.layers or ".." in header:
        return f"name {header} by its path from {part.root}"
    if lower != "abi" and lower not in folders_below(part, folder):
        return f"{folder} may not include {header}, since {lower} is not below it"
    return None


def check(checkout: Path, part: Part) -> Iterator[str]:
    if cycle := find_cycle(part.layers):
        yield f"{part.root}: the table has a cycle: {cycle}"
        return
    units: dict[str, list[str]] = {}
    for path in sources_of(checkout, part):
        folder = path.parts[0]
        if folder not in part.layers:
            yield f"{part.root}/{path}: its folder has no row in tools/layers.py"
            continue
        for line, header, is_own in includes_of(checkout / part.root / path):
            if problem := objection(part, folder, header, is_own):
                yield f"{part.root}/{path}:{line}: {problem}"
            elif is_own and unit_of(Path(header)) != unit_of(path):
                units.setdefault(unit_of(path), []).append(unit_of(Path(header)))
    while cycle := find_cycle(units):
        yield f"{part.root}: these files include each other: {cycle}"
        first, second = cycle.split(" -> ")[:2]
        units[first] = [unit for unit in units[first] if unit != second]


def main() -> int:
    checkout = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent
    problems = [problem for part in PARTS for problem in check(checkout, part)]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
