"""Finds the tests that are one file with a main method, and that are fit to run here."""

import re
from dataclasses import dataclass
from pathlib import Path

# Tests that crash on purpose, write to the user's preferences, or need a large machine.
UNFIT_PATH = re.compile(r"fuzz|exploit|cve|ErrorHandling|crash|/prefs/|Large|Huge|Stress", re.I)
# Tests that need the harness, other files, the JDK's internals or another system.
UNFIT_TAG = re.compile(
    r"@(library|ignore|build|compile|enablePreview)\b|/(manual|native|fail|timeout)\b"
    r"|@run\s+(testng|junit|shell|driver)|@key.*(stress|headful)|\b(java|jdk)\.\w+/\w"
    r"|os\.family\s*==\s*\"(windows|mac|aix)|os\.maxMemory|-javaagent"
)
# Tests that touch other processes, the network or a display, or that import what isn't there.
UNFIT_CODE = re.compile(
    r"ProcessBuilder|ProcessHandle|\.exec\(|\bSignal\b|Socket|Datagram|InetAddress|Multicast"
    r"|NetworkInterface|HttpClient|HttpServer|openConnection|OCSP|LDAP|ldap:|enableCRLDP"
    r"|enableAIA|java\.rmi|jdk\.internal|import (static )?(sun|jdk\.test|org)\.|java\.awt"
    r"|javax\.swing"
)
MAIN_METHOD = re.compile(r"static\s+(\w+\s+)?void\s+main\s*\(")
TOP_LEVEL_CLASS = re.compile(r"^(?:[a-z-]+ +)*(?:class|@?interface|enum|record) +(\w+)", re.M)
# The other options of a test steer HotSpot.
RUNTIME_OPTION = re.compile(r"-D|-Xm[xs]|-Xss|-[ed]a\b|-XX:MaxDirectMemorySize")


@dataclass(frozen=True)
class Test:
    name: str
    source: Path
    main: str
    classes: frozenset[str]
    options: tuple[str, ...]
    arguments: tuple[str, ...]


def parse(tree: Path, source: Path) -> Test | None:
    """A test that asks for several runs gets the first."""
    name = str(source.relative_to(tree))
    text = source.read_text(encoding="utf-8", errors="replace")
    tags = next((each for each in re.findall(r"/\*.*?\*/", text, re.S) if "@test" in each), "")
    if not tags or UNFIT_PATH.search(name) or UNFIT_TAG.search(tags):
        return None
    code = re.sub(r"^\s*/\*.*?\*/", "", text, flags=re.S | re.M)
    if UNFIT_CODE.search(code) or not MAIN_METHOD.search(code):
        return None
    package = re.search(r"^package ([\w.]+);", code, re.M)
    prefix = f"{package[1]}." if package else ""
    main = prefix + source.stem
    run = re.search(r"@run\s+main\S*([^@]*)", tags)
    words = [word for word in run[1].split() if word not in ("*", "*/")] if run else [main]
    if main not in words:
        return None
    at = words.index(main)
    return Test(
        name,
        source,
        main,
        frozenset(prefix + each for each in (source.stem, *TOP_LEVEL_CLASS.findall(code))),
        tuple(word for word in words[:at] if RUNTIME_OPTION.match(word)),
        tuple(words[at + 1 :]),
    )


def find_tests(tree: Path, area: str) -> list[Test]:
    return [test for path in sorted((tree / area).rglob("*.java")) if (test := parse(tree, path))]
