"""Prints what a glibc exports, as the table from which the build makes stubs of it.

python3 tools/glibc_symbols.py $(tools/dev fetch glibc-x86_64) \\
    > runtime/native/glibc/x86_64/symbols.txt
"""

import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

# A name that several of them export goes to the first.
LIBRARIES = ["libc.so.6", "libm.so.6", "libpthread.so.0", "libdl.so.2", "librt.so.1", "ld-linux-*"]
KINDS = {"FUNC": "function", "IFUNC": "function", "OBJECT": "object"}
# Other sizes of floating point, Sun RPC and the insides of stdio would make it half as long again.
UNWANTED = re.compile(r".*f(32|64|128)x?(_r)?$|.*_finite$|_IO_|_?(xdr|svc|clnt|auth|pmap|key_)")
WIDTH = 100


def exports(library: Path) -> Iterator[tuple[str, str, str]]:
    """Gives the name, the version and the kind of each symbol that a new program would get."""
    command = ["llvm-readelf-22", "--dyn-syms", "--wide", str(library)]
    for line in subprocess.check_output(command, text=True).splitlines():
        fields = line.split()
        if fields and "@@GLIBC_2" in fields[-1] and fields[3] in KINDS and fields[-2] != "ABS":
            name, version = fields[-1].split("@@")
            yield name, version, KINDS[fields[3]]


def main(sysroot: Path) -> None:
    print("# Written by tools/glibc_symbols.py from glibc 2.28: library, version, kind, names.")
    seen: set[str] = set()
    for pattern in LIBRARIES:
        library = next((sysroot / "lib64").glob(pattern))
        groups = defaultdict(list)
        for name, version, kind in sorted(exports(library)):
            if name not in seen and not UNWANTED.match(name):
                seen.add(name)
                groups[f"{library.name} {version} {kind} "].append(name)
        for start, names in sorted(groups.items()):
            for line in textwrap.wrap(" ".join(names), WIDTH - len(start), break_long_words=False):
                print(start + line)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
