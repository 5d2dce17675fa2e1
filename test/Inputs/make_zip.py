"""Writes a zip file exactly as told, where `jar` would repair or refuse it."""

import argparse
import zipfile
from pathlib import Path

METHODS = {
    "stored": zipfile.ZIP_STORED,
    "deflate": zipfile.ZIP_DEFLATED,
    "bzip2": zipfile.ZIP_BZIP2,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("output")
parser.add_argument("files", nargs="*", metavar="[NAME=]FILE")
parser.add_argument("--manifest", help=r"its text, with escapes such as \r and \xef")
parser.add_argument("--method", choices=METHODS, default="deflate")
parser.add_argument("--comment", default="")
parser.add_argument("--zip64", action="store_true", help="use 64-bit fields for every entry")
parser.add_argument("--padding", type=int, default=0, help="how many empty entries come first")
options = parser.parse_intermixed_args()


def unescape(text: str) -> bytes:
    return text.encode().decode("unicode_escape").encode("latin-1")


if options.zip64:
    vars(zipfile)["ZIP64_LIMIT"] = 0

with zipfile.ZipFile(options.output, "w", METHODS[options.method]) as archive:
    archive.comment = unescape(options.comment)
    for number in range(options.padding):
        archive.writestr(f"padding/{number}", "", zipfile.ZIP_STORED)
    if options.manifest is not None:
        archive.writestr("META-INF/MANIFEST.MF", unescape(options.manifest))
    for file in options.files:
        name, _, source = file.partition("=")
        archive.writestr(name, Path(source or name).read_bytes())
