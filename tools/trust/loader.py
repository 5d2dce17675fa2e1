"""Compares a compiled program's class loader with the JVM's, on real jars and on damaged copies."""

import os
import zipfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from trust.tools import HERE, QUICK_START, Tools, run
from trust.verifier import is_leniency, parse, write_mutants

FAULTS = ("accepted by jaot alone", "refused by jaot alone")


def compare_jar(jar: Path, tools: Tools, folder: Path) -> Counter[str]:
    with zipfile.ZipFile(jar) as archive:
        classes = {
            name.removesuffix(".class"): archive.read(name)
            for name in archive.namelist()
            if name.endswith(".class") and not name.startswith("META-INF/")
        }
    names = folder / f"{jar.name}.names"
    names.write_text("".join(f"{name}\n" for name in classes), encoding="utf-8")
    encoding = "-Dstdout.encoding=UTF-8"
    ours = parse(run(folder / "verdicts", f"-J{encoding}", names, jar))
    theirs = parse(tools.java(*QUICK_START, encoding, "-cp", folder, "Verdicts", names, jar))
    names.unlink()
    counts: Counter[str] = Counter()
    for name, (expected, reason) in theirs.items():
        verdict, message = ours[name]
        if verdict == expected:
            outcome = "accepted by both" if verdict == "ok" else "refused by both"
        elif verdict == "ok" and is_leniency(classes[reason.split("\t")[0]], expected):
            outcome = "old and accepted by jaot on purpose"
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
    mutants = [write_mutants(jars[seed % len(jars)], seed, folder) for seed in range(rounds)]
    faults = 0
    for title, group in (("real jars", jars), ("damaged jars", mutants)):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            counts = sum(pool.map(lambda j: compare_jar(j, tools, folder), group), Counter[str]())
        print(
            f"{len(group)} {title}:",
            ", ".join(f"{count} {outcome}" for outcome, count in sorted(counts.items())),
        )
        faults += sum(counts[each] for each in FAULTS)
    return faults
