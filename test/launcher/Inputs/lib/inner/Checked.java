package lib.inner;

public final class Checked {
    private Checked() {}

    public static boolean asserts() {
        boolean on = false;
        assert on = true;
        return on;
    }
}
