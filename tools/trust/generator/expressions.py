"""Expressions of a given type, with operands at the edges of their ranges."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from trust.generator.scope import ARRAYS, INTEGRAL, NUMERIC, REFERENCES, Scope, Variable

EDGES = {
    "int": "0 1 -1 2 3 7 31 32 33 127 128 -129 255 65535 65536 0x7fffffff 0x80000000 0x7ffffffe",
    "long": "0L 1L -1L 63L 64L 0xffffffffL 0x80000000L Long.MAX_VALUE Long.MIN_VALUE 1000000007L",
    "float": "0f -0f 1f -1.5f 0.1f 16777217f 3e9f Float.NaN Float.MAX_VALUE Float.MIN_VALUE (1/0f)",
    "double": "0d -0d 1d -2.5 0.1 2147483648d 1e19 Double.NaN "
    "Double.MAX_VALUE Double.MIN_VALUE (-1/0d)",
}
FUNCTIONS = {
    "int": """
        Math.abs(I) Math.min(I,I) Math.max(I,I) Math.floorMod(I,I) Math.addExact(I,I)
        Integer.bitCount(I) Integer.rotateLeft(I,I) Integer.numberOfLeadingZeros(I)
        Integer.reverseBytes(I) Integer.compareUnsigned(I,I) Long.compare(J,J)
        Long.numberOfTrailingZeros(J) Double.compare(D,D) Math.round(F) Float.floatToIntBits(F)""",
    "long": """
        Math.abs(J) Math.min(J,J) Math.multiplyHigh(J,J) Math.multiplyExact(J,J) Math.floorDiv(J,J)
        Long.rotateRight(J,I) Long.divideUnsigned(J,J) Math.round(D) Double.doubleToLongBits(D)""",
    "float": "Math.abs(F) Math.min(F,F) Math.max(F,F) Math.signum(F)",
    "double": """
        Math.abs(D) Math.min(D,D) Math.max(D,D) Math.sqrt(D) Math.floor(D) Math.rint(D)
        Math.fma(D,D,D)""",
}
LETTERS = {"I": "int", "J": "long", "F": "float", "D": "double"}
FIELDS = {"int": "i", "long": "l", "byte": "b", "double": "d", "Base": "next", "int[]": "items"}

Choice = tuple[float, Callable[[], str]]


class Expressions:
    def __init__(self, random: Random) -> None:
        self.random = random

    def choose(self, choices: Sequence[Choice]) -> str:
        weights, makers = zip(*choices, strict=True)
        text: str = self.random.choices(makers, weights)[0]()
        return text

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def value(self, kind: str, scope: Scope, depth: int = 2) -> str:
        variables = scope.of_type(kind)
        if depth <= 0 or self.chance(0.15):
            if variables and self.chance(0.8):
                # The newest are the likeliest, so that values flow on.
                return variables[-1 - int(len(variables) * self.random.random() ** 2)].name
            return self.literal(kind, scope)

        def part(wanted: str) -> str:
            return self.value(wanted, scope, depth - 1)

        choices: list[Choice] = [
            (1, lambda: f"({part('boolean')} ? {part(kind)} : {part(kind)})"),
            (2, lambda: self.call(kind, scope, depth - 1)),
            (3, lambda: self.place(kind, scope, depth - 1) or part(kind)),
        ]
        if kind in NUMERIC:
            choices += self.numbers(kind, scope, part)
        elif kind == "boolean":
            choices += self.conditions(scope, part)
        else:
            choices.append((4, lambda: self.create(kind, scope, depth - 1)))
        return self.choose(choices)

    def literal(self, kind: str, scope: Scope) -> str:
        if kind == "boolean":
            return self.random.choice(["true", "false", "(Run.zero == 0)", "(Run.zero != 0)"])
        if kind in REFERENCES:
            return f"(({kind}) null)" if self.chance(0.06) else self.create(kind, scope, -1)
        if kind not in EDGES:
            return f"(({kind}) {self.literal('int', scope)})"
        small = f"({kind}) {self.random.randrange(-3, 12)}"
        text = self.random.choice(EDGES[kind].split()) if self.chance(0.5) else small
        # The compiler can't know Run.zero.
        return f"({text} - Run.zero)" if self.chance(0.4) else f"({text})"

    def index(self, scope: Scope, depth: int) -> str:
        counters = [each.name for each in scope.of_type("int") if each.name.startswith("k")]
        if counters and self.chance(0.8):
            return self.random.choice(counters) + self.random.choice(
                ["", "", "", " + 1", " - 1", " * 2"]
            )
        return f"{self.value('int', scope, depth)} & {self.random.choice([1, 3, 3, 7])}"

    def place(self, kind: str, scope: Scope, depth: int) -> str | None:
        """A field or an element."""
        if f"{kind}[]" in ARRAYS and self.chance(0.5):
            return f"({self.value(f'{kind}[]', scope, depth - 1)})[{self.index(scope, depth)}]"
        return f"{self.value('Base', scope, depth - 1)}.{FIELDS[kind]}" if kind in FIELDS else None

    def call(self, kind: str, scope: Scope, depth: int) -> str:
        callees = [
            each for each in scope.callees if each.result == kind and scope.can_afford(each.work)
        ]
        if not callees:
            return self.value(kind, scope, depth)
        callee = self.random.choice(callees)
        scope.spend(callee.work)
        receiver = f"{self.value('Base', scope, depth)}." if callee.is_virtual else ""
        arguments = ", ".join(self.value(each, scope, depth) for each in callee.parameters)
        return f"{receiver}{callee.name}({arguments})"

    def numbers(self, kind: str, scope: Scope, part: Callable[[str], str]) -> list[Choice]:
        pick = self.random.choice
        operators = "+ - * + - / % & | ^ << >> >>>" if kind in INTEGRAL else "+ - * / %"

        def function() -> str:
            name, letters = pick(FUNCTIONS[kind].split()).rstrip(")").split("(")
            return f"{name}({', '.join(part(LETTERS[each]) for each in letters.split(','))})"

        def step() -> str:
            targets = [each.name for each in scope.of_type(kind) if each.is_assignable]
            return f"({pick(['{}++', '--{}']).format(pick(targets))})" if targets else part(kind)

        choices: list[Choice] = [
            (8, lambda: f"(({kind}) ({part(kind)} {pick(operators.split())} {part(kind)}))"),
            (3, lambda: f"(({kind}) {part(pick(NUMERIC))})"),
            (1, lambda: f"(({kind}) {pick('-~' if kind in INTEGRAL else '-')}{part(kind)})"),
            (2 if kind in FUNCTIONS else 0, function),
            (1, step),
        ]
        if kind == "int":
            choices += [
                (1, lambda: f"{part(pick(ARRAYS))}.length"),
                (1, lambda: f"((int) {part('Integer')})"),
                (1, lambda: f"{part('Base')}.fixed"),
                (1, lambda: f"{part('String')}.{pick(['length()', 'hashCode()', 'indexOf(49)'])}"),
                (2, lambda: f"{part('Step')}.{pick(['apply', 'twice'])}({part('int')})"),
            ]
        return choices

    def conditions(self, scope: Scope, part: Callable[[str], str]) -> list[Choice]:
        pick = self.random.choice
        kind = pick(["int", "int", *NUMERIC])
        return [
            (10, lambda: f"({part(kind)} {pick(['<', '<=', '==', '!=', '>', '>='])} {part(kind)})"),
            (2, lambda: f"({part('boolean')} {pick(['&&', '||', '^'])} !{part('boolean')})"),
            (2, lambda: f"({part('Base')} instanceof {pick([*scope.classes, 'Step'])})"),
            (2, lambda: f"({part('Base')} {pick(['==', '!='])} {pick(['null', part('Base')])})"),
            (1, lambda: f"({part('Integer')} == {part('Integer')})"),
        ]

    def create(self, kind: str, scope: Scope, depth: int) -> str:
        pick = self.random.choice

        def part(wanted: str) -> str:
            return self.value(wanted, scope, depth)

        if kind == "Base":
            if depth >= 0 and self.chance(0.15):
                return f"((Base) ({pick(scope.classes)}) {part('Base')})"
            return f"((Base) new {pick(scope.classes)}({part('int')}))"
        if kind == "Integer":
            return f"Integer.valueOf({part('int')})"
        if kind == "String":
            return f'("{pick(["", "a", "é", "€"])}" + {part(pick(INTEGRAL))})'
        if kind == "Step":
            return self.function(scope, depth)
        if depth >= 0 and self.chance(0.2):
            return pick([f"{part(kind)}.clone()", f"java.util.Arrays.copyOf({part(kind)}, 9)"])
        element = kind.removesuffix("[]")
        if self.chance(0.5):
            return f"(new {kind} {{{', '.join(self.value(element, scope, 0) for _ in range(4))}}})"
        length = f"{part('int')} % 40" if self.chance(0.1) else pick([4, 8, 9, 17, 40])
        return f"(({kind}) new {pick(scope.classes) if element == 'Base' else element}[{length}])"

    def function(self, scope: Scope, depth: int) -> str:
        """It calls nothing, since it may be applied anywhere."""
        if depth < 0 or self.chance(0.2):
            return f"((Step) {self.random.choice(['Math::abs', 'Integer::signum', 'Run::next'])})"
        parameter = Variable(scope.new_name("x"), "int", is_assignable=False)
        # A Step in a field could lead back to this one.
        visible = [
            each
            for each in scope.variables
            if (each.is_local and not each.is_assignable)
            or (not each.is_local and each.type != "Step")
        ]
        inner = replace(scope, variables=(*visible, parameter), callees=())
        return f"((Step) {parameter.name} -> {self.value('int', inner, depth + 1)})"
