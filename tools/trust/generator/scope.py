"""What generated code may refer to at one place."""

from dataclasses import dataclass, field, replace

INTEGRAL = ("int", "long", "short", "byte", "char")
NUMERIC = (*INTEGRAL, "float", "double")
ARRAYS = ("int[]", "long[]", "byte[]", "double[]", "Base[]")
REFERENCES = ("Base", "Integer", "String", "Step", *ARRAYS)
# The commoner types come several times.
TYPES = (*NUMERIC, *REFERENCES, "boolean", "int", "int", "int", "long", "Base", "Base", "int[]")

# A bound on how often a statement runs for one call of its method.
MOST_WORK = 3000


@dataclass(frozen=True)
class Variable:
    name: str
    type: str
    is_assignable: bool = True
    is_local: bool = True


@dataclass
class Method:
    """`name` is qualified if it is static. `work` grows as the body is written."""

    name: str
    result: str
    parameters: tuple[str, ...]
    is_virtual: bool = False
    work: int = 1


@dataclass(frozen=True)
class Scope:
    method: Method
    variables: tuple[Variable, ...]
    # Only earlier methods, so that nothing recurses without a bound.
    callees: tuple[Method, ...]
    classes: tuple[str, ...]
    labels: tuple[str, ...] = ()
    rounds: int = 1
    may_return: bool = True
    names: list[str] = field(default_factory=list)

    def new_name(self, prefix: str) -> str:
        self.names.append(f"{prefix}{len(self.names)}")
        return self.names[-1]

    def adding(self, *variables: Variable) -> "Scope":
        return replace(self, variables=self.variables + variables)

    def of_type(self, wanted: str) -> list[Variable]:
        return [variable for variable in self.variables if variable.type == wanted]

    def can_afford(self, work: int) -> bool:
        return self.method.work + self.rounds * work < MOST_WORK

    def spend(self, work: int) -> None:
        self.method.work += self.rounds * work
