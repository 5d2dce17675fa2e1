"""Damages a file in place."""

import argparse
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("file", type=Path)
parser.add_argument("--truncate", type=int, metavar="SIZE", help="counts from the end if negative")
parser.add_argument("--at", type=int, default=0, metavar="OFFSET")
parser.add_argument("--after", type=bytes.fromhex, default=b"", help="OFFSET counts from these")
parser.add_argument("--write", type=bytes.fromhex, default=b"")
options = parser.parse_args()

data = bytearray(options.file.read_bytes())
offset = data.index(options.after) + options.at
data[offset : offset + len(options.write)] = options.write
options.file.write_bytes(data[: options.truncate])
