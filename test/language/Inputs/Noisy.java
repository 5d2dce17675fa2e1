/** Records the order in which its instances are asked. */
class Noisy {
    private static final StringBuilder calls = new StringBuilder();

    final String text;
    Noisy(String text) { this.text = text; }
    public String toString() { calls.append(text); return text; }
    public int hashCode() { calls.append(text); return 1; }
    public boolean equals(Object other) { calls.append(text); return true; }

    static String takeCalls() {
        String taken = calls.toString();
        calls.setLength(0);
        return taken;
    }
}
