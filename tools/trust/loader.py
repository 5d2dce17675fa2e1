"""Compares a compiled program's class loader with the JVM's, on real jars and on changed copies."""

import zipfile
from collections import Counter
from pathlib import Path

from trust.tools import HERE, QUICK_START, Tools, run
from trust.verifier import FAULTS, count_faults, parse


def compare_jar(jar: Path, tools: Tools, folder: Path) -> Counter[str]:
    with zipfile.ZipFile(jar) as archive:
        classes = {
            name.removesuffix(".class")
            for name in archive.namelist()
            if name.endswith(".class") and not name.startswith("META-INF/")
        }
    names = folder / f"{jar.name}.names"
    names.write_text("".join(f"{name}\n" for name in sorted(classes)), encoding="utf-8")
    encoding = "-Dstdout.encoding=UTF-8"
    ours = parse(run(folder / "verdicts", f"-J{encoding}", names, jar))
    theirs = parse(tools.java(*QUICK_START, encoding, "-cp", folder, "Verdicts", names, jar))
    names.unlink()
    counts: Counter[str] = Counter()
    for name, (expected, reason) in theirs.items():
        verdict, message = ours[name]
        if verdict == expected:
            outcome = "accepted by both" if verdict == "ok" else "refused by both"
        elif "ok" in (verdict, expected):
            outcome = FAULTS[expected == "ok"]
        else:
            outcome = "refused with another error"
        if outcome in FAULTS:
            print(f"{jar}: {name}: {outcome}: {expected} {reason} / {verdict} {message}")
        counts[outcome] += 1
    return counts


def compare(jars: list[Path], rounds: int, tools: Tools, folder: Path) -> int:
    """A crash, or an exception that is no LinkageError, ends the check."""
    tools.javac("-Xlint:all", "-Werror", "-d", folder, HERE / "Verdicts.java")
    modules = ["--add-modules", "ALL-SYSTEM"]
    tools.jaot("-O0", *modules, "-o", folder / "verdicts", "-cp", folder, "Verdicts")
    return count_faults(jars, rounds, folder, lambda jar: compare_jar(jar, tools, folder))
