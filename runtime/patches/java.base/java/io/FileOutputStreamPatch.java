package java.io;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Libc;
import jaot.posix.Streams;

/** The writes ignore their append flag, since the descriptor has O_APPEND. */
@Patch(FileOutputStream.class)
final class FileOutputStreamPatch {
    @Alias FileDescriptor fd;

    @Replace
    void open0(String name, boolean append) throws FileNotFoundException {
        Streams.open(fd, name, Libc.O_WRONLY | Libc.O_CREAT | (append ? Libc.O_APPEND : Libc.O_TRUNC));
    }

    @Replace
    void write(int value, boolean append) throws IOException {
        Streams.writeByte(fd, value);
    }

    @Replace
    void writeBytes(byte[] bytes, int offset, int length, boolean append) throws IOException {
        Streams.write(fd, bytes, offset, length);
    }
}
