// CRC-32, CRC-32C and Adler-32 of arrays and direct buffers, at each small length.
// The variant runs as on a processor with nothing beyond SSE2.
// ALSO: GLIBC_TUNABLES=glibc.cpu.hwcaps=-SSE4_2
// CHECK: CRC-32 of digits: cbf43926

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.*;

public class Checksums extends Sweep {
    public static void main(String[] args) {
        for (Checksum checksum : List.of(new CRC32(), new CRC32C(), new Adler32())) {
            for (int size : sizes(400)) {
                byte[] bytes = bytes(size + 3);
                checksum.update(bytes, 3, size);
                note(checksum.getValue());
                Arrays.fill(bytes, (byte)-1);
                checksum.update(ByteBuffer.allocateDirect(size + 3).put(bytes).position(1));
                note(checksum.getValue());
            }
            report(checksum.getClass().getName());
        }
        CRC32 crc = new CRC32();
        crc.update("123456789".getBytes());
        System.out.println("CRC-32 of digits: " + Long.toHexString(crc.getValue()));
    }
}
