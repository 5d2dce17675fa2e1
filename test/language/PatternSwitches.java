// A switch on patterns matches types, records, enum constants, constants and null, and obeys guards.
// CHECK: shapes: null dot line big small

public class PatternSwitches {
    sealed interface Shape {}
    enum Flat implements Shape { DOT, LINE { public String toString() { return "line"; } } }
    record Ball(int radius) implements Shape {}

    static String ofShape(Shape shape) {
        return switch (shape) {
            case null -> "null";
            case Flat.DOT -> "dot";
            case Flat.LINE -> "line";
            case Ball(int radius) when radius > 1 -> "big";
            case Ball ball -> "small";
        };
    }

    static String ofEnum(Flat flat) {
        return switch (flat) {
            case DOT -> "dot";
            case Flat other when other.ordinal() > 5 -> "late";
            case Flat other -> "other";
        };
    }

    static String ofConstants(String text, Integer number, Character letter) {
        return switch (text) { case "a" -> "A"; case String other -> "?"; }
                + switch (number) { case 1000 -> "M"; case Integer other -> "?"; }
                + switch (letter) { case 'x' -> "X"; case Character other -> "?"; };
    }

    static String ofObject(Object value) {
        return switch (value) {
            case int[] ints -> "ints";
            case CharSequence text when text.isEmpty() -> "empty";
            case Comparable<?> comparable -> "comparable";
            default -> "default";
        };
    }

    public static void main(String[] args) {
        System.out.println("shapes: " + ofShape(null) + " " + ofShape(Flat.DOT) + " " + ofShape(Flat.LINE) + " "
                + ofShape(new Ball(2)) + " " + ofShape(new Ball(1)));
        System.out.println("enums: " + ofEnum(Flat.DOT) + " " + ofEnum(Flat.LINE));
        System.out.println("constants: " + ofConstants("a", 1000, 'x') + " " + ofConstants("b", 1, 'y'));
        System.out.println("objects: " + ofObject(new int[0]) + " " + ofObject("") + " " + ofObject("a") + " "
                + ofObject(new long[0]));
    }
}
