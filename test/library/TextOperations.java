// TextOperations and builders handle Latin-1, UTF-16 and lone surrogates, and a switch tells equal hashes apart.

import module java.base;

class TextOperations {
    static volatile int one = 1;

    static int classify(String key) {
        return switch (key) {
            case "Aa" -> 1;
            case "BB" -> 2;
            case "", "\0" -> 3;
            case "日本" -> 4;
            default -> 0;
        };
    }

    static void main(String[] args) throws Exception {
        Values.show("switch", classify("Aa"), classify("BB"), classify("C#"), classify("\0"), classify("日" + "本x".charAt(0)));
        for (String s : new String[] {"plain", "naïve ÿß", "Ωμέγας", "a😀b", "lone\ud800", "nul\0"}) {
            Values.show("text", s.length(), s.codePointCount(0, s.length()), s.hashCode(), s.toUpperCase(Locale.ROOT),
                    new StringBuilder(s).reverse(), s.getBytes(StandardCharsets.UTF_8), s.compareTo("naïve"),
                    s.indexOf(0x1f600), s.substring(1, 3).equals(new String(s.toCharArray(), 1, 2)));
        }
        StringBuilder builder = new StringBuilder("abc");
        builder.insert(1, 2.5).append('€').replace(0, 1, "XYZ").deleteCharAt(2).repeat("-", 3).setCharAt(0, 'é');
        Values.show("builder", builder, builder.lastIndexOf("€"), builder.capacity(), new StringBuffer(builder).reverse());
        String block = """
                first \
                joined
                  "indented"\ttab\s
                """;
        Values.show("block", block.lines().toList(), block.indent(2).length(), "a\\nb".translateEscapes().length());
        Values.show("methods", "\u2003x ".strip(), "a,,b,,".split(","), "a,,b,,".split(",", -1), "ab".repeat(3 * one),
                "banana".replace("an", "Ω"), "Straße".equalsIgnoreCase("STRAßE"), "banana".lastIndexOf("an", 2));
    }
}
