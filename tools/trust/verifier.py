"""Compares jaot's verifier with the JVM's, on real jars and on changed copies of them."""

import os
import struct
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from trust.tools import HERE, QUICK_START, Tools, run

Verdicts = dict[str, tuple[str, str]]
Change = Callable[[bytes, Random], bytes]

FAULTS = ("accepted by jaot alone", "refused by jaot alone")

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


def parse(output: str) -> Verdicts:
    rows = (line.split("\t", 2) for line in output.split("\n"))
    return {row[0]: (row[1], row[2]) for row in rows if len(row) == 3}


def ask_jaot(tools: Tools, subject: str | Path) -> Verdicts:
    return parse(
        run(tools.build / "bin/jaot-verify", subject, variables={"JAOT_JDK": str(tools.jdk)})
    )


def compare_jar(jar: Path, tools: Tools, folder: Path) -> Counter[str]:
    with zipfile.ZipFile(jar) as archive:
        own = set(archive.namelist())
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
        expected, reason = theirs[name]
        if expected in ("SecurityException", "ClassNotFoundException", "IllegalAccessException"):
            outcome = "not comparable"
        elif (verdict == "ok") == (expected == "ok"):
            outcome = "accepted by both" if verdict == "ok" else "refused by both"
        else:
            outcome = FAULTS[expected == "ok"]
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
    if random.random() < 0.5:
        struct.pack_into(">H", mutant, 6, VERSION_BEFORE_STACK_MAPS + random.randrange(2))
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


def damage(data: bytes, random: Random) -> bytes:
    # A damaged superclass would hide the verdicts on its subclasses.
    return mutate(data, random) if random.random() < 0.4 else data


def age(data: bytes, random: Random) -> bytes:
    """The class is left out, or else verified by inference."""
    if random.random() < 0.1:
        return b""
    return data[:6] + struct.pack(">H", VERSION_BEFORE_STACK_MAPS) + data[8:]


def write_copy(jar: Path, change: Change, seed: int, folder: Path) -> Path:
    random, copy = Random(seed), folder / f"{change.__name__}-{seed}-{jar.name}"
    with zipfile.ZipFile(jar) as source, zipfile.ZipFile(copy, "w") as out:
        for name in sorted(set(source.namelist())):
            is_class = name.endswith(".class") and not name.endswith("module-info.class")
            if is_class and (data := change(source.read(name), random)):
                out.writestr(name, data)
    return copy


def groups(jars: list[Path], rounds: int, folder: Path) -> Iterator[tuple[str, list[Path]]]:
    yield "real jars", jars
    for title, change in (("damaged jars", damage), ("aged jars", age)):
        yield title, [write_copy(jars[n % len(jars)], change, n, folder) for n in range(rounds)]


def count_faults(
    jars: list[Path], rounds: int, folder: Path, compare_one: Callable[[Path], Counter[str]]
) -> int:
    faults = 0
    for title, group in groups(jars, rounds, folder):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            counts = sum(pool.map(compare_one, group), Counter[str]())
        print(
            f"{len(group)} {title}:",
            ", ".join(f"{count} {outcome}" for outcome, count in sorted(counts.items())),
        )
        faults += sum(counts[each] for each in FAULTS)
    return faults


def compare(jars: list[Path], rounds: int, tools: Tools, folder: Path) -> int:
    jdk = ask_jaot(tools, "jdk")
    refused = {name: verdict for name, verdict in jdk.items() if verdict[0] != "ok"}
    for name, verdict in refused.items():
        print(name, *verdict)
    print(f"the JDK: {len(jdk)} classes, {len(refused)} refused")
    tools.javac("-Xlint:all", "-Werror", "-d", folder, HERE / "Verdicts.java")
    return len(refused) + count_faults(
        jars, rounds, folder, lambda jar: compare_jar(jar, tools, folder)
    )
