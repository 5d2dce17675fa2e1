package java.io;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Descriptors;
import jaot.posix.Errno;
import jaot.posix.FileStatus;
import jaot.posix.Libc;
import jaot.posix.Streams;

@Patch(FileInputStream.class)
final class FileInputStreamPatch {
    @Alias FileDescriptor fd;

    @Replace
    void open0(String name) throws FileNotFoundException {
        Streams.open(fd, name, Libc.O_RDONLY);
    }

    @Replace
    int read0() throws IOException {
        return Streams.readByte(fd);
    }

    @Replace
    int readBytes(byte[] bytes, int offset, int length) throws IOException {
        return Streams.read(fd, bytes, offset, length);
    }

    @Replace
    long length0() throws IOException {
        return Descriptors.size(Streams.openNumber(fd));
    }

    @Replace
    long position0() throws IOException {
        return Descriptors.position(Streams.openNumber(fd));
    }

    @Replace
    long skip0(long count) throws IOException {
        int number = Streams.openNumber(fd);
        long start = Descriptors.position(number);
        return Errno.check(Libc.lseek(number, count, Libc.SEEK_CUR)) - start;
    }

    @Replace
    int available0() throws IOException {
        return Descriptors.available(Streams.openNumber(fd));
    }

    @Replace
    boolean isRegularFile0(FileDescriptor descriptor) throws IOException {
        return FileStatus.of(FileDescriptorPatch.numberOf(descriptor)).isRegular();
    }
}
