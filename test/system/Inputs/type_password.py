"""Runs a command on a terminal, answers its prompt for a password, and prints what was shown."""

import os
import pty
import sys

child, terminal = pty.fork()
if child == 0:
    os.execv(sys.argv[1], sys.argv[1:])
seen = b""
while b"Password:" not in seen:
    seen += os.read(terminal, 1000)
os.write(terminal, b"secret\n")
while b"typed" not in seen or not seen.endswith(b"\n"):
    seen += os.read(terminal, 1000)
os.waitpid(child, 0)
print(seen.decode().replace("\r", ""), end="")
