// String.format gives each conversion as java does.

import module java.base;

class Formatting {
    static volatile int one = 1;

    static void main(String[] args) throws Exception {
        Values.show("format", String.format("%5d|%-6s|%08.3f|%x|%,d|%e|%c|%b|%10.2s|%+d|%o|%2$S|%%", 42, "ab", Math.PI,
                -one, 1234567890123L, 12345.678, 0x1f600, null, "xyz", one, 8), "%.0f %.1f %g".formatted(2.5, 0.25, 1e-5));
        Probe.show("wrong class", () -> String.format("%d", "x"));
    }
}
