"""Packs and starts the Maven projects in benchmarks/services, which listen on loopback."""

import http.client
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bench.measure import Command, measure
from bench.programs import BENCHMARKS, Packed, Program, Tools

LONGEST_START = 120


def pack_service(name: str, jar: str, tools: Tools) -> Packed:
    packed = Packed(Program(name, [], main=""), tools)
    shutil.copytree(BENCHMARKS / "services" / name, packed.work, dirs_exist_ok=True)
    measure(["mvn", "--batch-mode", "package"], packed.work, JAVA_HOME=tools.jdk)
    packed.class_path = [packed.work / "target" / jar]
    return packed


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as reserved:
        return int(reserved.getsockname()[1])


def replies(port: int, path: str) -> bool:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    try:
        connection.request("GET", path)
        return connection.getresponse().status == http.HTTPStatus.OK
    except ConnectionError:
        return False
    finally:
        connection.close()


@contextmanager
def serving(command: Command, port: int, path: str) -> Iterator[int]:
    """Gives the id of the process once it has answered a request for the path."""
    start = time.perf_counter()
    # A service writes its logs where it runs.
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server,
    ):
        try:
            while not replies(port, path):
                if server.poll() is not None or time.perf_counter() - start > LONGEST_START:
                    sys.exit(f"bench: {command[0]} gave no reply")
                time.sleep(0.01)
            yield server.pid
        finally:
            server.terminate()
