"""Writes SAT problems: random clauses, pigeons in too few holes, and queens on a board."""

from itertools import combinations

state = 1


def below(limit: int) -> int:
    global state
    state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
    return (state >> 33) % limit


def write(name: str, clauses: list[list[int]]) -> None:
    with open(name + ".cnf", "w") as out:
        print("p cnf", max(abs(x) for clause in clauses for x in clause), len(clauses), file=out)
        for clause in clauses:
            print(*clause, 0, file=out)


def attack(a: int, b: int, side: int) -> bool:
    rows, columns = abs(a // side - b // side), abs(a % side - b % side)
    return rows == 0 or columns == 0 or rows == columns


for n in (100, 200, 210):
    count = n * 426 // 100
    write(
        f"random{n}",
        [[(below(n) + 1) * (below(2) * 2 - 1) for _ in range(3)] for _ in range(count)],
    )
for n in (5, 8):
    pairs = list(combinations(range(n + 1), 2))
    write(
        f"pigeons{n}",
        [[p * n + h + 1 for h in range(n)] for p in range(n + 1)]
        + [[-(p * n + h + 1), -(q * n + h + 1)] for h in range(n) for p, q in pairs],
    )
for n in (8, 30):
    write(
        f"queens{n}",
        [[r * n + c + 1 for c in range(n)] for r in range(n)]
        + [[-a - 1, -b - 1] for a, b in combinations(range(n * n), 2) if attack(a, b, n)],
    )
