import java.util.Random;

/** Makes inputs of all small lengths and around the block sizes, and prints one hash for many results. */
class Sweep {
    static final Random RANDOM = new Random(1);
    static final int[] LONG_SIZES = {255, 256, 257, 1023, 4096, 4097, 5552, 70001};
    static long hash;

    static void note(long value) { hash = (hash ^ value) * 0x100000001b3L + 1; }
    static void note(boolean value) { note(value ? 1 : 0); }
    static void note(byte[] bytes) { for (byte each : bytes) note(each); }
    static void note(char[] chars) { for (char each : chars) note(each); }
    static void note(String text) { for (int i = 0; i < text.length(); i++) note(text.charAt(i)); }

    static void report(String label) {
        System.out.println(label + ": " + Long.toHexString(hash));
        hash = 0;
    }

    static byte[] bytes(int size) {
        byte[] bytes = new byte[size];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    static int[] sizes(int small) {
        int[] sizes = new int[small + LONG_SIZES.length];
        for (int i = 0; i < sizes.length; i++) sizes[i] = i < small ? i : LONG_SIZES[i - small];
        return sizes;
    }

    static String text(int length, String alphabet) {
        char[] chars = new char[length];
        for (int i = 0; i < length; i++) chars[i] = alphabet.charAt(RANDOM.nextInt(alphabet.length()));
        return new String(chars);
    }
}
