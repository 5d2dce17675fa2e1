// AES in each mode and with each size of key, at each small length.
// The variant runs as on a processor with nothing beyond SSE2.
// ALSO: GLIBC_TUNABLES=glibc.cpu.hwcaps=-SSE4_2

import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.spec.*;

public class Ciphers extends Sweep {
    /** In two uneven pieces, and in place. */
    static byte[] crypt(Cipher cipher, byte[] input) throws Exception {
        byte[] buffer = Arrays.copyOf(input, input.length + 32);
        int first = input.length / 5;
        int done = cipher.update(buffer, 0, first, buffer, 0);
        return Arrays.copyOf(buffer, done + cipher.doFinal(buffer, first, input.length - first, buffer, done));
    }

    public static void main(String[] args) throws Exception {
        for (Cipher cipher : List.of(Cipher.getInstance("AES/ECB/PKCS5Padding"), Cipher.getInstance("AES/CBC/PKCS5Padding"),
                Cipher.getInstance("AES/CTR/NoPadding"), Cipher.getInstance("AES/GCM/NoPadding"))) {
            String mode = cipher.getAlgorithm().substring(4, 7);
            for (int size : sizes(400)) {
                var key = new SecretKeySpec(bytes(16 + size % 3 * 8), "AES");
                byte[] start = bytes(16), plain = bytes(size);
                // The counter soon carries out of these bytes.
                Arrays.fill(start, size % 16, 15, (byte)-1);
                start[15] |= (byte)0xf8;
                var parameters = mode.equals("ECB") ? null
                        : mode.equals("GCM") ? new GCMParameterSpec(128, start) : new IvParameterSpec(start);
                cipher.init(Cipher.ENCRYPT_MODE, key, parameters);
                byte[] secret = crypt(cipher, plain);
                note(secret);
                cipher.init(Cipher.DECRYPT_MODE, key, parameters);
                note(crypt(cipher, secret));
            }
            report(mode);
        }
    }
}
