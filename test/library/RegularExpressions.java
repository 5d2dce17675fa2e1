// Patterns match with groups, look-arounds and classes of Unicode.

import module java.base;

class RegularExpressions {
    static void main(String[] args) throws Exception {
        Matcher m = Pattern.compile("(?<key>\\p{L}+)=(\\d+)(?=;|$)").matcher("größe=12;x=y;名=7");
        while (m.find()) {
            Values.show("match", m.group("key"), m.group(2), m.start(), m.end());
        }
        Values.show("regex", "aabbbc".replaceAll("(.)\\1+", "<$1>"), "ÉCOLE".matches("(?iu)école"),
                "oneTwoThree".split("(?<=[a-z])(?=[A-Z])"), "αβ".matches("\\p{IsGreek}++"));
        Probe.show("unclosed", () -> Pattern.compile("a(b"));
    }
}
