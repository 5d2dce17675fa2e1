public class Main {
    interface Shape { int size(); }
    static class Common implements Shape { public int size() { return 1; } }
    static class Rare implements Shape { public int size() { return 10; } }
    static class Two implements Shape { public int size() { return 2; } }
    static class Three extends Common { public int size() { return 3; } }
    static class Four implements Shape { public int size() { return 4; } }

    static int measure(Shape shape) { return shape.size(); }

    public static void main(String[] args) {
        Shape[] shapes = {new Rare(), new Common(), new Two(), new Three(), new Four()};
        int sum = 0;
        for (int i = 0; i < Integer.parseInt(args[0]); i++) {
            sum += measure(shapes[args.length > 1 ? i : i % 100 == 0 ? 0 : 1]);
        }
        System.out.println(sum);
    }
}
