import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.CRC32;

/** Library code that HotSpot replaces or folds: BigInteger, SHA-256, CRC32, buffers, VarHandles. */
public class Intrinsics {
    static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    static int powers(Random random, int rounds) {
        BigInteger modulus = new BigInteger(2048, random).setBit(2047).setBit(0);
        BigInteger value = new BigInteger(2000, random);
        for (int i = 0; i < rounds; i++) {
            value = value.modPow(new BigInteger(2048, random), modulus).multiply(value).add(BigInteger.ONE);
            value = value.mod(modulus);
        }
        return value.toString().hashCode();
    }

    static String digests(byte[] block, int rounds) throws Exception {
        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        byte[] digest = {};
        for (int i = 0; i < rounds; i++) {
            digest = sha.digest(block);
            System.arraycopy(digest, 0, block, i % 1000 * digest.length, digest.length);
        }
        return HexFormat.of().formatHex(digest);
    }

    static long checks(byte[] block, int rounds) {
        CRC32 crc = new CRC32();
        for (int i = 0; i < rounds; i++) {
            crc.update(block);
            block[i % block.length] ^= (byte)crc.getValue();
        }
        return crc.getValue();
    }

    static long records(byte[] block, int count) {
        ByteBuffer heap = ByteBuffer.wrap(block);
        ByteBuffer direct = ByteBuffer.allocateDirect(block.length).order(ByteOrder.LITTLE_ENDIAN);
        long sum = 0;
        for (int i = 0; i < count; i++) {
            if (heap.remaining() < 14) {
                heap.clear();
                direct.clear();
            }
            int at = heap.position();
            direct.putLong(heap.getLong()).putInt(heap.getInt()).putShort(heap.getShort());
            sum = sum * 31 + direct.getLong(at + 3) + (long)LONGS.get(block, at + 6);
            LONGS.set(block, at, sum);
        }
        return sum;
    }

    public static void main(String[] args) throws Exception {
        Random random = new Random(args[0].hashCode());
        byte[] block = new byte[1 << 16];
        random.nextBytes(block);
        System.out.println("powers " + powers(random, Integer.parseInt(args[0])));
        System.out.println("digests " + digests(block, Integer.parseInt(args[1])));
        System.out.println("checks " + checks(block, Integer.parseInt(args[2])));
        System.out.println("records " + records(block, Integer.parseInt(args[3])));
    }
}
