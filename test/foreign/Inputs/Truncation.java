import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.*;
import java.nio.channels.FileChannel;
import java.nio.file.*;

/** A mapping whose file has shrunk to one page. */
class Truncation {
    static final int SIZE = 1 << 18;
    static volatile Object sink;
    static FileChannel file;
    static MappedByteBuffer buffer;
    static MemorySegment segment;

    interface Access {
        void run() throws Exception;
    }

    static void truncate() throws IOException {
        file = FileChannel.open(Path.of("data"), StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        buffer = file.map(FileChannel.MapMode.READ_WRITE, 0, SIZE);
        segment = MemorySegment.ofBuffer(buffer);
        file.truncate(4096);
    }

    static void grow() throws IOException {
        file.write(ByteBuffer.wrap(new byte[] {42}), 5000);
        System.out.println("grown again: " + buffer.get(5000));
    }

    static void expectFault(String name, Access access) throws Exception {
        try {
            access.run();
            // HotSpot may throw late.
            if (Boolean.getBoolean("wait")) Thread.sleep(20);
            System.out.println(name + ": no error");
        } catch (InternalError e) {
            System.out.println(name + ": " + e.getMessage());
        }
    }
}
