"""Makes a JDK in which a member has another name. usage: JDK NEW_JDK OLD_NAME NEW_NAME"""

import struct
import sys
from pathlib import Path

source, target = Path(sys.argv[1]), Path(sys.argv[2])
old, new = (b"\x01" + struct.pack(">H", len(name)) + name.encode() for name in sys.argv[3:])
assert len(old) == len(new), "the offsets in the image must stay"
(target / "lib").mkdir(parents=True)
(target / "release").symlink_to(source / "release")
image = (source / "lib/modules").read_bytes()
assert old in image, "the image has no such constant"
(target / "lib/modules").write_bytes(image.replace(old, new))
