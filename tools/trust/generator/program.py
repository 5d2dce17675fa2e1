"""A whole program: a class hierarchy, classes with initialisers, and methods that use them."""

from dataclasses import replace
from random import Random

from trust.generator.scope import NUMERIC, TYPES, Method, Scope, Variable
from trust.generator.statements import Statements

BASE = """
interface Step {{
  int apply(int value);
  default int twice(int value) {{ return apply(apply(value)); }}
}}
static class Base implements Run.Visible {{
  final int fixed;
  int i; long l; byte b; double d; Base next; int[] items;
  Base(int value) {{ fixed = value; i = value + 1; if ((value & 3) != 3) items = new int[4]; }}
  public void show() {{
    Run.see(i); Run.see(l); Run.see(b); Run.see(d); Run.see(items); Run.see(next == this);
  }}
  {methods}
}}
static Base shared = new Base(0);
static int counter;
static long total;"""


class Program(Statements):
    def __init__(self, seed: int) -> None:
        super().__init__(Random(seed))
        self.seed = seed
        self.name = f"P{seed}"
        self.classes = ["Base"] + [f"Sub{n}" for n in range(self.random.randint(1, 4))]
        self.statics = [
            Variable("shared", "Base", is_local=False),
            Variable("counter", "int", is_local=False),
            Variable("total", "long", is_local=False),
        ]
        self.callees: list[Method] = []

    def scope(self, method: Method) -> Scope:
        return Scope(method, tuple(self.statics), tuple(self.callees), tuple(self.classes))

    def define(self, method: Method, depth: int, count: int) -> str:
        parameters = [
            Variable(f"p{n}", kind, self.chance(0.5)) for n, kind in enumerate(method.parameters)
        ]
        scope = self.scope(method).adding(*parameters)
        if method.is_virtual:
            scope = scope.adding(Variable("((Base) this)", "Base", is_assignable=False))
        signature = ", ".join(f"{each.type} {each.name}" for each in parameters)
        body = self.block(scope, depth, count, last=method.result)
        modifier = "" if method.is_virtual else "static "
        return f"{modifier}{method.result} {method.name}({signature}) {body}"

    def declare(self, name: str, is_virtual: bool = False) -> Method:
        parameters = tuple(self.random.choices(TYPES, k=self.random.randint(0, 3)))
        return Method(
            name,
            self.random.choice(["int", "int", "long", "Base", *TYPES[:9]]),
            parameters,
            is_virtual,
        )

    def holder(self, name: str, other: str) -> str:
        """Its initialiser may be pure, have effects, throw, or be in a cycle with the other's."""
        kind = self.random.choice([*NUMERIC, "int[]"])
        scope = replace(self.scope(Method(name, kind, ())), may_return=False)
        if self.chance(0.5):
            value = self.value(kind, replace(scope, variables=(), callees=())).replace(
                "Run.zero", "0"
            )
            effects = ""
        else:
            value = self.value(kind, scope, 1)
            effects = f"static {{ Run.see({other}.mark); }} static {self.block(scope, 0, 1)}"
        is_final = self.chance(0.5)
        self.statics.append(Variable(f"{name}.value", kind, not is_final, is_local=False))
        field = f"static {'final ' * is_final}{kind} value = {value};"
        return f"static class {name} {{\n{field}\n{effects}\nstatic int mark = 1;\n}}"

    def hierarchy(self) -> list[str]:
        method = self.declare("act", is_virtual=True)
        parts = [BASE.format(methods=self.define(method, 0, 1))]
        for position, name in enumerate(self.classes[1:], 1):
            parent = self.random.choice(self.classes[:position])
            members = [f"{name}(int value) {{ super(value + {position}); next = shared; }}"]
            if self.chance(0.6):
                members.append(self.define(method, 0, 1))
            if is_step := self.chance(0.3):
                members.append("public int apply(int value) { return value + i; }")
            body = "\n".join(members)
            parts.append(
                f"static class {name} extends {parent}{' implements Step' * is_step} {{\n{body}\n}}"
            )
        self.callees.append(method)
        return parts

    def argument(self, kind: str, scope: Scope) -> str:
        """It differs between rounds."""
        bit = 1 << self.random.randrange(3)
        return f"(round & {bit}) == 0 ? {self.value(kind, scope, 0)} : {self.value(kind, scope, 0)}"

    def rounds(self, calls: str) -> list[str]:
        """How the methods are called sets their heat, and so their path through LLVM."""
        if self.seed % 4 != 3:
            loop = f"for (int round = 0; round < 8 + Run.zero; round++) {{\n{calls}\n}}"
            return [f"static void rounds() {{ {loop} }}"]
        each = " ".join(f"round({number} + Run.zero);" for number in range(8))
        if self.seed % 8 == 7:
            each = f"class Once {{ static {{ {each} }} }} new Once();"
        return [
            f"static void round(int round) {{\n{calls}\n}}",
            f"static void rounds() {{ {each} }}",
        ]

    def write(self) -> str:
        parts = self.hierarchy()
        parts += [self.holder("First", "Second"), self.holder("Second", "First")]
        calls = []
        for number in range(3):
            method = self.declare(f"m{number}")
            parts.append(self.define(method, min(number + 1, 2), 2))
            self.callees.append(method)
            scope = self.scope(Method("run", "void", ())).adding(Variable("round", "int"))
            arguments = ", ".join(self.argument(kind, scope) for kind in method.parameters)
            calls.append(
                f"try {{ Run.see({method.name}({arguments})); }} "
                f"catch (Throwable e) {{ Run.see(e); }}"
            )
        parts += self.rounds("\n".join(calls))
        parts.append(
            "static void run() { rounds(); Run.see(counter); Run.see(total); Run.see(shared); }"
        )
        return f"class {self.name} {{" + "\n".join(parts) + "\n}\n"


def write_main(seeds: range) -> str:
    calls = "".join(f"    P{seed}.run();\n    Run.finish({seed});\n" for seed in seeds)
    main = f"  public static void main(String[] args) {{\n    Run.start(args);\n{calls}  }}\n"
    return f"public class Main {{\n{main}}}\n"
