"""Checks that every patch is where the name of its target says: check_patches.py RUNTIME_FOLDER

The patches of p.C, and of the classes nested in it, are in patches/MODULE/p/CPatch.java. javac
sees to it that the package is one of that module.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

COMMENT_OR_TEXT = re.compile(r'/\*.*?\*/|//[^\n]*|(?<!name = )"(?:[^"\\\n]|\\.)*"', re.DOTALL)
PATCH = re.compile(r'@Patch\(\s*(?:name = "(?P<name>[^"]+)"|(?P<literal>[\w.]+)\.class)')
TYPE = re.compile(r"(?<!\.)\b(?:class|interface|enum) \w+|\brecord \w+\(")


def read_code(file: Path) -> str:
    return COMMENT_OR_TEXT.sub("", file.read_text())


def targets_in(code: str, package: str) -> Iterator[str]:
    """Gives binary names, such as java.lang.Thread$FieldHolder."""
    for patch in PATCH.finditer(code):
        name = patch["name"] or patch["literal"]
        if name[0].isupper():
            first, dot, nested = name.partition(".")
            imported = re.search(rf"^import ([\w.]+\.{first});", code, re.MULTILINE)
            name = (imported[1] if imported else f"{package}.{first}") + dot + nested
        yield re.sub(r"\b([A-Z]\w*)\.", r"\1$", name)


def faults_of_patch(file: Path, place: Path) -> Iterator[str]:
    """`place` is the path of the file below patches/."""
    module, *folders, _ = place.parts
    package = ".".join(folders)
    code = read_code(file)
    targets = Counter(targets_in(code, package))
    if not targets:
        yield "has no patch, so it belongs in java/"
    for target, count in targets.items():
        outermost = target.partition("$")[0]
        if f"{outermost}Patch" != f"{package}.{file.stem}":
            yield f"the patch of {target} belongs in {outermost.replace('.', '/')}Patch.java"
        if count > 1:
            yield f"has {count} patches of {target}"
    # A support class that is no patch is loaded into java.base, and a package has one module.
    only_encloses = f"{package}.{file.stem.removesuffix('Patch')}" not in targets
    if module != "java.base" and len(TYPE.findall(code)) > targets.total() + only_encloses:
        yield "has a class that is no patch, which only java.base may have"


def faults(runtime: Path) -> Iterator[str]:
    for file in sorted((runtime / "java").rglob("*.java")):
        if PATCH.search(read_code(file)):
            yield f"{file}: has a patch, which belongs in patches/"
    for file in sorted((runtime / "patches").rglob("*.java")):
        for fault in faults_of_patch(file, file.relative_to(runtime / "patches")):
            yield f"{file}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or 0)
