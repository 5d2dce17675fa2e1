"""Starts a service, prints its answers, and stops it: ask.py COMMAND... -- REQUEST...

The service must listen on the port that the variable PORT names. A request is a path to get, or a
path, a space and JSON to post. What the service prints follows its answers.
"""

import http.client
import os
import socket
import subprocess
import sys
import tempfile
import time

PATIENCE_SECONDS = 120


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_for(service: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while service.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)


def ask(port: int, request: str) -> None:
    path, _, body = request.partition(" ")
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
    headers = {"Content-Type": "application/json"} if body else {}
    connection.request("POST" if body else "GET", path, body.encode() or None, headers)
    response = connection.getresponse()
    print(response.status, " ".join(response.read().decode().split()))


def main() -> None:
    separator = sys.argv.index("--")
    port = free_port()
    with tempfile.TemporaryFile("w+") as log:
        environment = {**os.environ, "PORT": str(port)}
        service = subprocess.Popen(sys.argv[1:separator], env=environment, stdout=log, stderr=log)
        try:
            wait_for(service, port)
            for request in sys.argv[separator + 1 :]:
                ask(port, request)
        finally:
            service.terminate()
            print("status", service.wait())
            log.seek(0)
            print(log.read())


main()
