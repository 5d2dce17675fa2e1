"""Copies a Java source into many packages under many/, and lists the copies in many.txt."""

import re
import sys
from pathlib import Path

source = Path(sys.argv[1])
copies = [Path(f"many/p{i}") / source for i in range(int(sys.argv[2]))]
for i, copy in enumerate(copies):
    text = re.sub(r"package \w+;", f"package p{i};", source.read_text())
    if i:
        parent = f"p{i // 2}.{source.stem}"
        text = text.replace(
            "// more", f"static {parent}<String> parent() {{ return new {parent}<>(); }}"
        )
    copy.parent.mkdir(parents=True)
    copy.write_text(text.replace("1000", str(1000 + i)))
Path("many.txt").write_text("".join(f"{copy}\n" for copy in copies))
