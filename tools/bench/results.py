"""What the sections hand on: the figures that have a goal, and the bars of the chart."""

from dataclasses import dataclass, field

from bench.measure import print_heading, print_row


@dataclass
class Figure:
    name: str
    peer: str
    value: float
    goal: float
    unit: str = ""
    is_floor: bool = False


@dataclass
class Panel:
    title: str
    series: list[str]
    # For each program, a ratio to java for each series.
    ratios: dict[str, list[float]] = field(default_factory=dict)


@dataclass
class Results:
    figures: list[Figure] = field(default_factory=list)
    panels: list[Panel] = field(default_factory=list)

    def add(self, name: str, peer: str, value: float, goal: float, unit: str = "") -> None:
        self.figures.append(Figure(name, peer, value, goal, unit))

    def add_floor(self, name: str, peer: str, value: float, least: float) -> None:
        self.figures.append(Figure(name, peer, value, least, is_floor=True))

    def print_summary(self) -> None:
        print_heading("Summary", ["figure", "peer", "measured", "goal"])
        for each in self.figures:
            digits = 0 if each.value >= 100 else 1 if each.value >= 3 else 2
            is_met = each.value >= each.goal if each.is_floor else each.value <= each.goal
            verdict = "" if is_met else ", missed"
            measured = f"{each.value:.{digits}f} {each.unit}".strip()
            goal = f"{'≥' if each.is_floor else '≤'} {each.goal:g} {each.unit}".strip()
            print_row(each.name, each.peer, measured, goal + verdict)
