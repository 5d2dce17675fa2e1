"""Checks that what the manual and the sources point to exists.

usage: check_links.py CHECKOUT

In a page, that covers links with their anchors, paths in the checkout, and the names of jaot's Java
packages and classes. Each page under docs/ must also have a link to it. In any other source file,
it covers the paths of pages, and the paths under compiler/ and runtime/ that comments name.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Not test/, whose files make up paths of their own.
FOLDERS = (
    ".ci",
    "benchmarks",
    "cmake",
    "compiler",
    "docs",
    "examples",
    "runtime",
    "share",
    "tools",
)
FENCED_BLOCK = re.compile(r"^ *```.*?^ *```$", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)
LINK = re.compile(r"\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)")
JAVA_NAME = re.compile(r"`(jaot(?:\.[a-z]+)(?:\.[A-Z]\w*)?)`")
# Names of files that look like names of packages.
NOT_JAVA = {"jaot.profile"}
COMMENT = re.compile(r'//.*|/\*[\s\S]*?\*/|"""[\s\S]*?"""|(?<!\S)# .*')


def paths_in(text: str, *folders: str) -> list[str]:
    return re.findall(rf"(?<![\w/.-])(?:{'|'.join(folders)})/[\w./-]*\w", text)


def prose_of(page: Path) -> str:
    return FENCED_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    """Makes them from the headings, as GitHub does."""
    headings = HEADING.findall(prose_of(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def links_of(page: Path) -> Iterator[tuple[Path, str, str]]:
    """Gives the file that each leads to, the name as it is written, and the anchor."""
    for name, anchor in LINK.findall(prose_of(page)):
        yield (page.parent / name).resolve() if name else page, name, anchor


def check_page(page: Path, root: Path) -> Iterator[str]:
    for target, name, anchor in links_of(page):
        if not target.exists():
            yield f"the link to {name} leads nowhere"
        elif anchor and anchor not in anchors_of(target):
            yield f"{name or 'the page'} has no heading for #{anchor}"
    text = LINK.sub("]", page.read_text(encoding="utf-8"))
    # A path under share/ may be one of an installed tree.
    for path in paths_in(text, "test", *(each for each in FOLDERS if each != "share")):
        if not (root / path).exists() and "SUBJECT" not in path:
            yield f"there is no {path}"
    for name in JAVA_NAME.findall(text):
        source = root / "runtime/java" / name.replace(".", "/")
        if not (source.is_dir() or source.with_suffix(".java").exists() or name in NOT_JAVA):
            yield f"there is no package or class {name}"


def check_source(source: Path, root: Path) -> Iterator[str]:
    text = source.read_text(encoding="utf-8", errors="replace")
    comments = "\n".join(COMMENT.findall(text))
    for path in [*paths_in(text, "docs"), *paths_in(comments, "compiler", "runtime")]:
        if not (root / path).exists():
            yield f"there is no {path}"


def main() -> int:
    root = Path(sys.argv[1]).resolve()
    files = [*root.glob("*"), *(each for name in FOLDERS for each in (root / name).rglob("*"))]
    # The input of a benchmark is data.
    files = sorted(each for each in files if each.is_file() and each.parent.name != "input")
    linked = {link[0] for each in files if each.suffix == ".md" for link in links_of(each)}
    faults: list[str] = []
    for file in files:
        name = file.relative_to(root)
        check = check_page if file.suffix == ".md" else check_source
        faults += (f"{name}: {fault}" for fault in check(file, root))
        if name.parts[0] == "docs" and file not in linked:
            faults.append(f"{name}: no page links to it")
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
