"""Sends each ending signal to a command once it is ready, and prints how the command ends."""

import signal
import subprocess
import sys

for number in [signal.SIGHUP, signal.SIGINT, signal.SIGTERM]:
    # A shell ignores SIGINT for what it runs in the background, and a child would inherit that.
    signal.signal(number, signal.SIG_DFL)
    for mode in ["bare", "hooked"]:
        with subprocess.Popen([*sys.argv[1:], mode], stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout
            process.stdout.readline()
            process.send_signal(number)
            print(f"{number.name} {mode}:", process.stdout.read().splitlines(), process.wait())
