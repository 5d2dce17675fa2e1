"""Runs libFuzzer on each parser, from seeds that the JDK's tools and jaot make here."""

import re
import shutil
import struct
import subprocess
import zipfile
from pathlib import Path

from trust.generator.program import Program
from trust.tools import HERE, Tools, run

TARGETS = ("class", "zip", "jimage", "manifest", "profile")
MANIFEST = (
    "Manifest-Version: 1.0\r\nMain-Class: p.Ma\r\n in\r\nClass-Path: a%20b.jar lib/ file:/c.jar\r\n"
    "Multi-Release: true\r\nAdd-Opens: java.base/java.nio\r\n\r\n"
    "Name: A.class\r\nSHA-256-Digest: AAAA\r\n\r\n"
)


def small_image() -> bytes:
    """One class, /m/p/A.class, which every name hashes to. A real image has megabytes."""
    strings = b"\0m\0p\0A\0class\0zip\0"
    location = bytes([1 << 3, 1, 2 << 3, 3, 3 << 3, 5, 4 << 3, 7, 6 << 3, 38, 7 << 3, 1, 0])
    data = struct.pack("<IQQIIB", 0xCAFEFAFA, 9, 1, 13, 0, 1) + bytes.fromhex("789c4b040000620062")
    header = struct.pack("<IHH5I", 0xCAFEDADA, 0, 1, 0, 1, 1, len(location), len(strings))
    return header + struct.pack("<iI", -1, 0) + location + strings + data


def write_seeds(tools: Tools, folder: Path) -> None:
    for target in TARGETS:
        (folder / target).mkdir()
    hello = HERE.parent.parent / "examples/hello/Hello.java"
    (folder / "P1.java").write_text(Program(1).write(), encoding="utf-8")
    tools.javac(
        "-g", "-d", folder / "class", folder / "P1.java", HERE / "generator/Run.java", hello
    )
    for path in list((folder / "class").iterdir()):
        data = path.read_bytes()
        path.with_suffix(".old").write_bytes(data[:6] + struct.pack(">H", 49) + data[8:])
    (folder / "manifest/seed").write_text(MANIFEST)
    (folder / "jimage/seed").write_bytes(small_image())
    for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(folder / f"zip/{method}", "w", method) as jar:
            jar.writestr("META-INF/MANIFEST.MF", MANIFEST)
            for name in ("A.class", "META-INF/versions/11/A.class", "META-INF/KEY.RSA"):
                with jar.open(name, "w", force_zip64=bool(method)) as entry:
                    entry.write(b"contents")
    tools.jaot("-O0", "--pgo-instrument", "-o", folder / "app", "-cp", folder / "class", "Hello")
    run(folder / "app", variables={"JAOT_PROFILE": str(folder / "whole")})
    lines = (folder / "whole").read_text().splitlines()
    kept = [line for line in lines if '"virtual"' in line and len(line) < 600][:4]
    (folder / "profile/seed").write_text(lines[0] + "".join(kept).rstrip(",") + "]}")


def fuzz(seconds: int, tools: Tools, folder: Path) -> int:
    write_seeds(tools, folder)
    fuzzer = shutil.which("jaot-fuzz", path=tools.build / "bin") or "jaot-fuzz"
    failures = 0
    for target in TARGETS:
        limits = [f"-max_total_time={seconds}", "-timeout=10", "-max_len=16384", "-seed=1"]
        command = ["env", f"JAOT_JDK={tools.jdk}", f"JAOT_FUZZ={target}", fuzzer, *limits, target]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        summary = re.search(r"#(\d+)\s+DONE\s+cov: (\d+)", done.stderr)
        if done.returncode == 0 and summary:
            print(f"{target}: {summary[1]} inputs, {summary[2]} edges", flush=True)
        else:
            print(f"{target} failed, in {folder}:\n{done.stderr[-6000:]}", flush=True)
            failures += 1
    return failures
