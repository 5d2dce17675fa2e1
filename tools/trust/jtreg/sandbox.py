"""Runs a test with loopback as its only network, never as root, and in an empty folder."""

import os
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

from trust.jtreg.selection import Test
from trust.tools import Failure, run

NOBODY = 65534
# Only for tests that wait. A limit on processor time doesn't depend on the machine's load.
WALL_SECONDS_PER_PROCESSOR_SECOND = 4
# The second is jtreg's own code for a pass, with which some old tests exit.
PASSING_STATUSES = (0, 95)
TOO_SLOW = "out of processor time"
HUNG = "out of time"


def confinement() -> list[str]:
    """The words before a command. They run `ip` with the rights that the command then loses."""
    if os.getuid() == 0:
        enter, drop = [], [f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
    else:
        enter, drop = ["--map-current-user", "--keep-caps"], ["--ambient-caps=-all"]
    return [
        *("unshare", "--net", *enter),
        *("sh", "-c", 'PATH=$PATH:/sbin ip link set lo up && exec "$@"', "sh"),
        *("setpriv", *drop, "--inh-caps=-all", "--no-new-privs"),
    ]


def require_access(*folders: Path) -> None:
    """Without this, `java` would fail each test too, and none would count."""
    try:
        run(*confinement(), "ls", *folders)
    except Failure as failure:
        raise Failure(
            f"the tests need a network namespace, and folders that any user can read: {failure}"
        ) from None


def execute(
    program: list[str | Path], test: Test, batch: Path, log: Path, seconds: int
) -> str | None:
    """Says how the test failed, if it did. The log starts with the command."""
    scratch = batch / "scratch"
    scratch.mkdir()
    if os.getuid() == 0:
        os.chown(scratch, NOBODY, NOBODY)
    properties = {
        "test.src": test.source.parent,
        "test.classes": batch / "classes",
        "user.home": scratch,
        "java.io.tmpdir": scratch,
    }
    options = ["-ea", "-Xmx1g", *(f'"-D{key}={value}"' for key, value in properties.items())]
    command = [
        *confinement(),
        *("prlimit", "--core=0", f"--fsize={1 << 28}", f"--cpu={seconds}"),
        *("env", "LANG=C.UTF-8", "JDK_JAVA_OPTIONS=" + " ".join([*options, *test.options])),
        *map(str, program),
        test.main,
        *test.arguments,
    ]
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("w", encoding="utf-8") as output:
        print(shlex.join(command), file=output, flush=True)
        child = subprocess.Popen(
            command,
            cwd=scratch,
            env={"PATH": os.defpath},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        status = child.wait(seconds * WALL_SECONDS_PER_PROCESSOR_SECOND)
    except subprocess.TimeoutExpired:
        return HUNG
    finally:
        if child.poll() is None:
            os.killpg(child.pid, signal.SIGKILL)
            child.wait()
        # A test may have taken its own rights away.
        run("chmod", "-R", "u+rwX", scratch)
        shutil.rmtree(scratch)
    if status == -signal.SIGKILL:
        return TOO_SLOW
    return None if status in PASSING_STATUSES else f"status {status}"
