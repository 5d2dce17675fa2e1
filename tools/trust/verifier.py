"""Compares jaot's verifier with the JVM's, on real jars and on damaged copies of their classes."""

import os
import struct
import zipfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from trust.tools import HERE, QUICK_START, Tools, run

Verdicts = dict[str, tuple[str, str]]

CONSTANT_SIZES = {
    3: 4,
    4: 4,
    5: 8,
    6: 8,
    7: 2,
    8: 2,
    9: 4,
    10: 4,
    11: 4,
    12: 4,
    15: 3,
    16: 2,
    17: 4,
    18: 4,
}
VERSION_BEFORE_STACK_MAPS = 49
LAST_INFERRED_VERSION = struct.pack(">H", 50)


def parse(output: str) -> Verdicts:
    rows = (line.split("\t", 2) for line in output.split("\n"))
    return {row[0]: (row[1], row[2]) for row in rows if len(row) == 3}


def ask_jaot(tools: Tools, subject: str | Path) -> Verdicts:
    return parse(
        run(tools.build / "bin/jaot-verify", subject, variables={"JAOT_JDK": str(tools.jdk)})
    )


def is_leniency(data: bytes, expected: str) -> bool:
    """We load no class to merge two types."""
    return data[6:8] <= LAST_INFERRED_VERSION and expected != "VerifyError"


def compare_jar(jar: Path, tools: Tools, folder: Path) -> Counter[str]:
    with zipfile.ZipFile(jar) as archive:
        own = {name: archive.read(name) for name in archive.namelist() if name.endswith(".class")}
    ours = {
        name: verdict for name, verdict in ask_jaot(tools, jar).items() if f"{name}.class" in own
    }
    names = folder / f"{jar.name}.names"
    names.write_text("".join(f"{name}\n" for name in ours), encoding="utf-8")
    theirs = parse(
        tools.java(
            *QUICK_START, "-Dstdout.encoding=UTF-8", "-cp", f"{folder}:{jar}", "Verdicts", names
        )
    )
    names.unlink()
    counts: Counter[str] = Counter()
    for name, (verdict, message) in ours.items():
        expected, detail = theirs[name]
        culprit, _, reason = detail.partition("\t")
        culprit_data = own.get(f"{culprit}.class")
        if expected in ("SecurityException", "ClassNotFoundException", "IllegalAccessException"):
            outcome = "not comparable"
        elif (verdict == "ok") == (expected == "ok"):
            outcome = "accepted by both" if verdict == "ok" else "refused by both"
        elif verdict == "ok" and culprit_data and is_leniency(culprit_data, expected):
            outcome = "old and accepted by jaot on purpose"
        else:
            outcome = "accepted by jaot alone" if verdict == "ok" else "refused by jaot alone"
            print(
                f"{jar}: {name}: {outcome}: {expected} {reason} / {verdict} {message}", flush=True
            )
        counts[outcome] += 1
    return counts


def code_ranges(data: bytes) -> list[range]:
    """The Code attributes of a sound class file."""
    at = 8

    def take(size: int) -> int:
        nonlocal at
        at += size
        return int.from_bytes(data[at - size : at], "big")

    count, index, code_index = take(2), 1, 0
    while index < count:
        tag = take(1)
        size = take(2) if tag == 1 else CONSTANT_SIZES[tag]
        if tag == 1 and data[at : at + size] == b"Code":
            code_index = index
        at += size
        index += 2 if tag in (5, 6) else 1
    take(6)
    take(2 * take(2))
    ranges = []
    for _ in ("fields", "methods"):
        for _ in range(take(2)):
            take(6)
            for _ in range(take(2)):
                name, size = take(2), take(4)
                if name == code_index:
                    ranges.append(range(at, at + size))
                at += size
    return ranges


def mutate(data: bytes, random: Random) -> bytes:
    mutant = bytearray(data)
    if random.random() < 0.4:
        struct.pack_into(">H", mutant, 6, VERSION_BEFORE_STACK_MAPS)
    ranges = code_ranges(data)
    places = range(10, len(data))
    if ranges and random.random() < 0.8:
        places = random.choice(ranges)
        if random.random() < 0.7:
            places = places[8 : 8 + struct.unpack_from(">I", data, places[4])[0]]
    at = random.choice(places)
    mutant[at] = (
        random.choice(
            [data[at] + 1, data[at] - 1, random.randrange(202), data[random.choice(places)]]
        )
        % 256
    )
    return bytes(mutant)


def write_mutants(jar: Path, seed: int, folder: Path) -> Path:
    random, damaged = Random(seed), folder / f"{seed}-{jar.name}"
    with zipfile.ZipFile(jar) as source, zipfile.ZipFile(damaged, "w") as out:
        for name in sorted(set(source.namelist())):
            if name.endswith(".class") and not name.endswith("module-info.class"):
                # A damaged superclass would hide the verdicts on its subclasses.
                out.writestr(
                    name,
                    mutate(source.read(name), random)
                    if random.random() < 0.4
                    else source.read(name),
                )
    return damaged


def report(title: str, jars: list[Path], tools: Tools, folder: Path) -> Counter[str]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        counts = sum(pool.map(lambda jar: compare_jar(jar, tools, folder), jars), Counter[str]())
    print(
        f"{len(jars)} {title}:",
        ", ".join(f"{count} {outcome}" for outcome, count in sorted(counts.items())),
    )
    return counts


def compare(jars: list[Path], rounds: int, tools: Tools, folder: Path) -> int:
    jdk = ask_jaot(tools, "jdk")
    refused = {name: verdict for name, verdict in jdk.items() if verdict[0] != "ok"}
    for name, verdict in refused.items():
        print(name, *verdict)
    print(f"the JDK: {len(jdk)} classes, {len(refused)} refused")
    tools.javac("-Xlint:all", "-Werror", "-d", folder, HERE / "Verdicts.java")
    real = report("real jars", jars, tools, folder)
    mutants = [write_mutants(jars[seed % len(jars)], seed, folder) for seed in range(rounds)]
    damaged = report("damaged jars", mutants, tools, folder)
    return len(refused) + sum(
        real[kind] + damaged[kind] for kind in ("refused by jaot alone", "accepted by jaot alone")
    )
