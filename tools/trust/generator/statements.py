"""Statements. A jump is always under a condition, so that javac finds nothing unreachable."""

from dataclasses import replace

from trust.generator.expressions import Expressions
from trust.generator.scope import ARRAYS, INTEGRAL, NUMERIC, TYPES, Scope, Variable

EXCEPTIONS = (
    "ArithmeticException",
    "ArrayIndexOutOfBoundsException",
    "NullPointerException",
    "IllegalStateException",
    "RuntimeException",
    "RuntimeException",
    "Throwable",
)


class Statements(Expressions):
    def block(self, scope: Scope, depth: int, count: int = 0, last: str = "") -> str:
        """Ends by returning a value of type `last`, if that is given."""
        lines = []
        for _ in range(count or self.random.randint(1, 3)):
            if self.chance(0.3):
                variable = Variable(
                    scope.new_name("v"), self.random.choice(TYPES), self.chance(0.7)
                )
                lines.append(
                    f"{variable.type} {variable.name} = {self.value(variable.type, scope, 1)};"
                )
                scope = scope.adding(variable)
            lines.append(self.statement(scope, depth))
        if last:
            lines.append(f"return {self.value(last, scope)};")
        return "{\n" + "".join(f"  {line}\n" for line in "\n".join(lines).splitlines()) + "}"

    def statement(self, scope: Scope, depth: int) -> str:
        scope.spend(1)
        nests = 1 if depth > 0 else 0

        def block() -> str:
            return self.block(scope, depth - 1)

        def condition() -> str:
            return self.value("boolean", scope)

        return self.choose(
            [
                (8, lambda: self.assignment(scope)),
                (4, lambda: self.observation(scope)),
                (1.5, lambda: f"if ({condition()}) {self.jump(scope)}"),
                (0.5, lambda: self.copy(scope)),
                (1.5 * scope.can_afford(10), lambda: self.array_loop(scope)),
                (1.5, lambda: self.repeated_check(scope)),
                (2 * nests, lambda: f"if ({condition()}) {block()} else {block()}"),
                (4 * nests, lambda: self.loop(scope, depth - 1)),
                (4 * nests, lambda: self.attempt(scope, depth - 1)),
                (1 * nests, lambda: self.switch(scope, depth - 1)),
                (0.5 * nests, lambda: f"synchronized ({self.value('Base', scope, 0)}) {block()}"),
                (2 * nests, lambda: self.near_escape(scope, depth - 1)),
            ]
        )

    def observation(self, scope: Scope) -> str:
        kind = self.random.choice([each for each in TYPES if each != "Step"])
        return f"Run.see({self.value(kind, scope, self.random.choice([0, 2]))});"

    def assignment(self, scope: Scope) -> str:
        target = self.random.choice([each for each in scope.variables if each.is_assignable])
        kind = target.type
        place = (self.place(kind, scope, 0) if self.chance(0.5) else None) or target.name
        operators = "= += -= *=" if kind in NUMERIC else "="
        if kind in INTEGRAL:
            operators += " += ^= |= >>>= <<= /="
        return f"{place} {self.random.choice(operators.split())} {self.value(kind, scope)};"

    def copy(self, scope: Scope) -> str:
        kind = self.random.choice(ARRAYS)
        source, target = (f"{self.value(kind, scope, 0)}, {self.index(scope, 0)}" for _ in range(2))
        return f"System.arraycopy({source}, {target}, {self.random.randrange(6)});"

    def jump(self, scope: Scope) -> str:
        if scope.labels and self.chance(0.6):
            return (
                f"{self.random.choice(['break', 'continue'])} {self.random.choice(scope.labels)};"
            )
        if scope.may_return and self.chance(0.6):
            return f"return {self.value(scope.method.result, scope, 1)};"
        return f"throw new IllegalStateException({self.value('String', scope, 0)});"

    def loop(self, scope: Scope, depth: int) -> str:
        pick = self.random.choice
        most = pick([each for each in (1, 5, 5, 42) if each == 1 or scope.can_afford(4 * each)])
        k, label, array = (scope.new_name(prefix) for prefix in ("k", "loop", "a"))
        kind = pick(ARRAYS)
        limit = f"({self.value('int', scope, 1)} % {most})"
        # Each goes round at most about `most` times, and some end by an exception.
        headers = [
            f"{k} = 0; {k} < {most}; {k}++",
            f"{k} = {pick([-1, 0, 1])}, {k}n = {limit}; "
            f"{k} {pick(['<', '<='])} {k}n; {k} += {pick([1, 1, 3])}",
            f"{k} = {limit}; {k} >= {pick([-1, 0, 1])}; {k}--",
            f"{k} = Integer.MAX_VALUE - {most} - Run.zero; {k} > 0; {k} += {pick([1, 2])}",
        ]
        if most > 40:
            headers += 2 * [
                f"{k} = {pick([0, 0, 1, -1])}; {k} {pick(['<', '<', '<='])} {array}.length; {k}++",
                f"{k} = {array}.length - {pick([1, 1, 0])}; "
                f"{k} >= {pick([0, 0, -1])}; {k} -= {pick([1, 2])}",
            ]
        start = f"{kind} {array} = {self.value(kind, scope, 0)};"
        scope = scope.adding(Variable(array, kind, is_assignable=False))
        # A lambda can't capture the counter itself.
        copy = Variable(f"{k}c", "int", is_assignable=False)
        inner = replace(
            scope.adding(copy), labels=(*scope.labels, label), rounds=scope.rounds * most
        )
        element = f"{array}[{k}{pick(['', '', '', ' + 1', ' - 1'])}]"
        access = pick(
            [f"{element} = {self.value(kind[:-2], inner, 1)};", f"Run.see({element});", ""]
        )
        body = self.block(inner, depth) if self.chance(0.7) else ""
        loop = f"{label}: for (int {pick(headers)}) {{ int {copy.name} = {k}; {access}\n{body}}}"
        return f"{{ {start}\ntry {{ {loop} }} {self.handler(scope)}\nRun.see({array}); }}"

    def array_loop(self, scope: Scope) -> str:
        """It calls nothing, so its checks can be moved out, and it ends near the array's edge."""
        pick = self.random.choice
        scope.spend(10)
        k, a, b, n, result = (scope.new_name(prefix) for prefix in ("k", "a", "a", "n", "v"))
        kind = pick(["int", "int", "long", "byte", "double"])
        edge = f"{a}.length{pick(['', '', ' - 1', ' + 1', f' - {n}', ' / 2'])}"
        first, step = pick([0, 0, 0, 1, -1, n]), pick([1, 1, 1, 2, 3])
        header = pick(
            [
                f"{k} = {first}; {k} {pick(['<', '<', '<='])} {edge}; {k} += {step}",
                f"{k} = {edge} - 1; {k} {pick(['>', '>='])} {first}; {k} -= {step}",
            ]
        )

        def element() -> str:
            shapes = ["", "", "", "", " + 1", " - 1", f" + {n}", " * 2", f" * -1 + {a}.length"]
            return f"{pick([a, a, b])}[{k}{pick(shapes)}]"

        steps = [
            f"{element()} = ({kind}) ({k} * 7 + {result});",
            f"{element()} += {element()};",
            f"{result} = ({kind}) ({result} * 3 + {element()});",
            f"if ({element()} > {n}) {pick(['break', 'continue', f'{result}++'])};",
            f"{result} += {pick([f'{b}[{n}]', f'{k} / {n}', 'shared.next.i', 'shared.i++'])};",
        ]
        body = " ".join(self.random.choices(steps, k=self.random.randint(1, 3)))
        arrays = [self.value(f"{kind}[]", scope, 0) for _ in range(2)]
        return (
            f"{{ {kind}[] {a} = {arrays[0]}, {b} = {pick([a, arrays[1], arrays[1]])};\n"
            f"int {n} = ({self.value('int', scope, 0)} + Run.turn()) % 3; {kind} {result} = 1;\n"
            f"try {{ for (int {header}) {{ {body} }} }}\n"
            f"catch (RuntimeException thrown) {{ Run.see(thrown); }}\n"
            f"Run.see({result}); Run.see({a}); Run.see({b}); }}"
        )

    def repeated_check(self, scope: Scope) -> str:
        """One check, on some paths and then on all. It fails now and then."""
        pick = self.random.choice
        name = scope.new_name("c")
        choice = f"Run.turn() % 3 == 0 ? {{}} : {self.value('Base', scope, 0)}"
        kind, start, use = pick(
            [
                ("int", "Run.turn() % 3", f"77 {pick('/%')} {name}"),
                ("long", "Run.turn() % 3", f"77 {pick('/%')} {name}"),
                ("int[]", "new int[Run.turn() % 4]", f"{name}[1]++"),
                ("Base", choice.replace("{}", "null", 1), f"{name}.i++"),
                (
                    "Base",
                    choice.replace("{}", "new Base(1)", 1),
                    f"(({pick(scope.classes)}) {name}).i",
                ),
            ]
        )
        first = pick(
            [
                f"if (Run.turn() % 2 == 0) Run.see({use});",
                f"if (Run.turn() % 2 == 0) Run.see({use}); else Run.see({use} + 1);",
                f"try {{ Run.see({use}); }} catch (RuntimeException early) {{ counter++; }}",
                f"for (int {name}k = Run.turn() % 3; {name}k > 0; {name}k--) total += {use};",
            ]
        )
        return (
            f"try {{ {kind} {name} = {start};\n{first}\nRun.see({use});\n"
            f"}} catch (RuntimeException thrown) {{ Run.see(thrown); }}"
        )

    def handler(self, scope: Scope) -> str:
        name = scope.new_name("e")
        caught = self.random.choice(EXCEPTIONS)
        return f"catch ({caught} {name}) {{ Run.see({name}); {self.observation(scope)} }}"

    def attempt(self, scope: Scope, depth: int) -> str:
        text = f"try {self.block(scope, depth)}"
        has_finally = self.chance(0.4)
        if not has_finally or self.chance(0.6):
            text += f" {self.handler(scope)}"
        return f"{text} finally {self.block(scope, 0, 1)}" if has_finally else text

    def switch(self, scope: Scope, depth: int) -> str:
        keys = self.random.sample(self.random.choice([range(-1, 4), [-(2**31), -1, 0, 7, 1000]]), 3)
        labels = [f"case {key}" for key in keys] + ["default"]
        self.random.shuffle(labels)
        cases = (
            f"{each}: {self.block(scope, depth, 1)}{self.random.choice(['', ' break;'])}"
            for each in labels
        )
        return f"switch ({self.value('int', scope, 1)} % 8) {{\n" + "\n".join(cases) + "\n}"

    def near_escape(self, scope: Scope, depth: int) -> str:
        """An object that is changed, leaves its method on some paths only, and is changed again."""
        variable = Variable(scope.new_name("o"), "Base", self.chance(0.3))
        name, inner = variable.name, scope.adding(variable)
        other = self.value("Base", scope, 0)
        escape = self.random.choice(
            [
                f"shared = {name};",
                f"{other}.next = {name};",
                f"Run.see({name});",
                f"{name}.next = {other};",
            ]
            + ([f"{name} = {other};"] if variable.is_assignable else [])
        )
        kind = self.random.choice(scope.classes)
        lines = [
            f"Base {name} = new {kind}({self.value('int', scope, 1)});",
            f"{name}.i += {self.value('int', inner, 1)};",
            f"if ({self.value('boolean', inner, 1)}) {escape}",
            self.attempt(inner, depth),
            f"{name}.l ^= {name}.i++;",
            f"Run.see({name}.l + {name}.fixed); Run.see(shared == {name}); Run.see(shared);",
        ]
        return "{ " + "\n".join(lines) + " }"
