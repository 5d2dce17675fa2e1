"""How large real programs come out, and how long they take to build."""

import time
from statistics import median

from bench.building import COLUMNS, PEER, app_named, build, edit_one_method, time_javac
from bench.measure import Command, print_heading
from bench.programs import Packed, Tools, read_group
from bench.results import Results
from bench.running import HELLO, ROUNDS
from bench.services import free_port, pack_service, serving

# The most megabytes, and the most runs of javac for a build.
GOALS = {
    "small/gson": (20, 25),
    "small/picocli": (22, 30),
    "small/http": (22, 30),
    "apps/jackson": (30, 45),
    "apps/h2": (45, 80),
}


def programs(tools: Tools, results: Results) -> None:
    print_heading("Sizes", COLUMNS)
    subjects = {f"small/{program.name}": program for program in read_group("small")}
    subjects |= {f"apps/{name}": app_named(name) for name in ("jackson", "h2")}
    for label, program in subjects.items():
        packed = Packed(program, tools)
        peer = time_javac(tools)
        run = build(label, packed)
        results.add(f"{label}, size", "", packed.megabytes_of("app"), GOALS[label][0], "MB")
        results.add(f"{label}, build", PEER, run.seconds / peer, GOALS[label][1])
        if program.name == "jackson":
            edit_one_method(packed)
            again = build(f"{label}, after an edit", packed, cache=label)
            results.add(f"{label}, build after an edit", PEER, again.seconds / peer, 8)
            build(f"{label}, declared", packed, "--reflect=declared")
            results.add(
                f"{label} with --reflect=declared, size", "", packed.megabytes_of("app"), 10, "MB"
            )
    hello = Packed(HELLO, tools)
    build("hello world, stripped", hello, "--strip")
    results.add("hello world with --strip, size", "", hello.megabytes_of("app"), 0.7, "MB")


def time_first_reply(command: Command) -> float:
    port = free_port()
    options = ["--server.address=127.0.0.1", f"--server.port={port}"]
    start = time.perf_counter()
    with serving([*command, *options], port, "/"):
        return time.perf_counter() - start


def service(tools: Tools, results: Results) -> None:
    print_heading("A service", COLUMNS)
    label = "services/spring-shop"
    packed = pack_service("spring-shop", "shop-1.jar", tools)
    peer = time_javac(tools)
    run = build(label, packed)
    java: Command = [tools.jdk / "bin/java", *packed.arguments()]
    starts = [
        time_first_reply([packed.work / "app"]) / time_first_reply(java) for _ in range(ROUNDS)
    ]
    results.add(f"{label}, size", "", packed.megabytes_of("app"), 160, "MB")
    results.add(f"{label}, build", PEER, run.seconds / peer, 300)
    results.add(f"{label}, build's peak memory", "", run.megabytes, 4096, "MB")
    results.add(f"{label}, time to the first reply", "java", median(starts), 0.3)
