// A gzip stream comes back whole, and one with a bad trailer, block, length or header is refused.
// CHECK: whole: true
// CHECK: trailer: java.util.zip.ZipException: Corrupt GZIP trailer

import module java.base;

class Gzip {
    static void read(String label, byte[] gzip) {
        Probe.show(label, () -> Arrays.equals(new GZIPInputStream(new ByteArrayInputStream(gzip)).readAllBytes(), Sample.TEXT));
    }

    static void main(String[] args) throws Exception {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(Sample.TEXT);
        }
        byte[] good = packed.toByteArray(), badTrailer = good.clone(), badBlock = good.clone();
        badTrailer[good.length - 6] ^= 1;
        badBlock[10] = 7;
        read("whole", good);
        read("trailer", badTrailer);
        read("block", badBlock);
        read("cut short", Arrays.copyOf(good, 200));
        read("plain text", Sample.TEXT);
    }
}
