// SHA-1, SHA-256 and SHA-512, at each small length.
// The variant runs as on a processor with nothing beyond SSE2.
// ALSO: GLIBC_TUNABLES=glibc.cpu.hwcaps=-SSE4_2
// CHECK: SHA-256 of abc: ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad

import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;

public class Digests extends Sweep {
    public static void main(String[] args) throws Exception {
        for (MessageDigest digest : List.of(MessageDigest.getInstance("SHA-1"), MessageDigest.getInstance("SHA-256"),
                MessageDigest.getInstance("SHA-512"))) {
            for (int size : sizes(260)) {
                digest.update(bytes(size + 1), 1, size);
                note(digest.digest());
            }
            report(digest.getAlgorithm());
        }
        System.out.println("SHA-256 of abc: "
                + HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest("abc".getBytes())));
    }
}
