// Compiled code calls the overrides of a class that is defined at run time.
// CHECK: square 9
// CHECK: late 25
import java.util.*;

public class Overrides {
    public abstract static class Shape {
        protected int side = 3;

        public int area() {
            return side * side;
        }

        public String name() {
            return "square";
        }
    }

    static final class Square extends Shape {}

    public static class Late extends Shape implements Comparable<Shape>, Iterable<Long> {
        private final long extra = 1L << 40;

        public Late() {
            side = 5;
        }

        @Override public String name() { return "late"; }
        @Override public int compareTo(Shape other) { return super.area() - other.area(); }
        @Override public Iterator<Long> iterator() { return List.of(extra, (long) side).iterator(); }
        @Override public String toString() { return "Late" + side; }
    }

    static Shape held = new Square();

    @SuppressWarnings("unchecked")
    public static void main(String[] arguments) throws Exception {
        System.out.println(held.name() + " " + held.area());
        held = new Reloader("other", "Overrides$Late").make("Overrides$Late");
        System.out.println(held.name() + " " + held.area());
        System.out.println(((Comparable<Shape>) held).compareTo(new Square()) + " " + List.of(held));
        ((Iterable<Long>) held).forEach(System.out::println);
        System.out.println((held instanceof Late) + " " + (held instanceof Square) + " " + (held instanceof Runnable));
    }
}
