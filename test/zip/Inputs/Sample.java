// Text that compresses well. The compressed bytes depend on the version of zlib, so no case prints them.
final class Sample {
    static final byte[] TEXT = new java.util.Random(3).ints(30_000, 0, 500).mapToObj(number -> "word" + number)
            .collect(java.util.stream.Collectors.joining(" ")).getBytes();
}
