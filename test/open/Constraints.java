// Two loaders that disagree on a class in a signature may not call each other through it.
// CHECK: call: LinkageError
// CHECK: override: LinkageError
public class Constraints {
    public static class Token {
        public long secret = 1;
    }

    public static class Host {
        public static Token make() { return new Token(); }
        public Object take(Token token) { return token; }
    }

    public static class Caller implements Runnable {
        @Override public void run() { System.out.println(new Token().secret + Host.make().secret); }
    }

    public static class Overrider extends Host {
        @Override public Object take(Token token) { return token.secret; }
    }

    public static void main(String[] arguments) {
        Host.make();
        Probe.attemptBriefly("call", () -> new Reloader("a", "Constraints$Caller", "Constraints$Token").<Runnable>make("Constraints$Caller").run());
        Probe.attemptBriefly("override", () -> {
            Reloader loader = new Reloader("b", "Constraints$Overrider", "Constraints$Token");
            loader.loadClass("Constraints$Token");
            loader.make("Constraints$Overrider");
        });
        Probe.attemptBriefly("agreed", () -> new Reloader("c", "Constraints$Caller").<Runnable>make("Constraints$Caller").run());
    }
}
