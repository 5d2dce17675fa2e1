// indexOf on narrow and wide strings, at each small length and offset.
// The variant runs as on a processor with nothing beyond SSE2.
// ALSO: GLIBC_TUNABLES=glibc.cpu.hwcaps=-SSE4_2

import java.util.List;

public class StringSearches extends Sweep {
    public static void main(String[] args) {
        // The wide letters share a byte with narrow ones.
        for (String alphabet : List.of("ab\u00e9", "ab\u0161\u6100")) {
            for (int size = 0; size < 90; size++) {
                String text = text(size, alphabet), blank = alphabet.substring(2).repeat(size);
                for (int from = 0; from <= size; from++) {
                    note(text.indexOf(text(1 + from % 7, alphabet), from / 2));
                    note(text.indexOf(text(1 + from % 4, "ab"), from / 2));
                    note(text.indexOf(text.substring(from)));
                    note(new StringBuilder(200).append(text).indexOf(text.substring(from) + "\0"));
                    note((blank + "a").indexOf('a', from));
                    note((blank + "a").indexOf('a', from, blank.length()));
                    note(text.indexOf(alphabet.charAt(2), from));
                    note(text.indexOf(-0x10000 + 'a'));
                }
            }
        }
        report("searches");
    }
}
