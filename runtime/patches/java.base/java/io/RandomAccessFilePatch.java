package java.io;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Descriptors;
import jaot.posix.Errno;
import jaot.posix.Libc;
import jaot.posix.Streams;

@Patch(RandomAccessFile.class)
final class RandomAccessFilePatch {
    // Bits of a mode. They are not the flags of C with the same names.
    @Alias static int O_RDWR;
    @Alias static int O_SYNC;
    @Alias static int O_DSYNC;

    @Alias FileDescriptor fd;

    @Replace
    void open0(String name, int mode) throws FileNotFoundException {
        int flags = (mode & O_RDWR) != 0 ? Libc.O_RDWR | Libc.O_CREAT : Libc.O_RDONLY;
        if ((mode & O_SYNC) != 0) {
            flags |= Libc.O_SYNC;
        } else if ((mode & O_DSYNC) != 0) {
            flags |= Libc.O_DSYNC;
        }
        Streams.open(fd, name, flags);
    }

    @Replace
    int read0() throws IOException {
        return Streams.readByte(fd);
    }

    @Replace
    int readBytes0(byte[] bytes, int offset, int length) throws IOException {
        return Streams.read(fd, bytes, offset, length);
    }

    @Replace
    void write0(int value) throws IOException {
        Streams.writeByte(fd, value);
    }

    @Replace
    void writeBytes0(byte[] bytes, int offset, int length) throws IOException {
        Streams.write(fd, bytes, offset, length);
    }

    @Replace
    long getFilePointer() throws IOException {
        return Descriptors.position(Streams.openNumber(fd));
    }

    @Replace
    void seek0(long position) throws IOException {
        Errno.check(Libc.lseek(Streams.openNumber(fd), position, Libc.SEEK_SET));
    }

    @Replace
    long length0() throws IOException {
        return Descriptors.size(Streams.openNumber(fd));
    }

    @Replace
    void setLength0(long length) throws IOException {
        int number = Streams.openNumber(fd);
        long position = Descriptors.position(number);
        while (Errno.mustRetry(Libc.ftruncate(number, length))) {
        }
        if (position > length) {
            Errno.check(Libc.lseek(number, 0, Libc.SEEK_END));
        }
    }
}
