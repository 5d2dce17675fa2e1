"""Asks a command for a thread dump once it is ready, prints that, and ends the command."""

import signal
import subprocess
import sys

with subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, text=True) as process:
    assert process.stdout
    process.stdout.readline()
    process.send_signal(signal.SIGQUIT)
    for line in process.stdout:
        print(line, end="")
        if line.startswith('"right" waits'):
            break
    process.stdout.readline()
    process.terminate()
    print(f"goes on until: {process.stdout.read()}status {process.wait()}")
