package jaot.resources;

import jaot.abi.Intrinsics;
import jaot.abi.Loan;
import jaot.gates.Features;
import jaot.posix.Libc;
import jaot.posix.ZStream;
import jaot.reflect.LeftOutError;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The embedded files of one entry of the class path or the module path, of one JDK module, or of the JDK's
 * home.
 */
public final class Archive {
    static final int MODULE = -1;
    static final int HOME = -2;

    /**
     * A larger file is unpacked as it is read, which bounds the memory but needs an Inflater and so the
     * cleaner thread. The size is not tuned. compiler/embed/Resources.cpp has it too.
     */
    private static final int MAX_UNPACKED_WHOLE = 64 << 10;

    // Offsets in the headers of a zip file.
    private static final int METHOD = 10;
    private static final int PACKED_SIZE = 20;
    private static final int SIZE = 24;
    private static final int NAME_LENGTH = 28;
    private static final int LOCAL_HEADER = 42;
    private static final int NAME = 46;
    private static final int LOCAL_NAME = 30;

    public final String name;
    /** The index in the class path, or else MODULE or HOME. */
    public final int position;
    final boolean isFolder;
    /** The loader that serves these files. Null for the boot loader. */
    public final ClassLoader loader;

    /** The name of the module, for an entry of the module path. */
    public String module;
    /** If this is not null, it comes before the embedded files, which are then only class files. */
    public RunTimeFolder onDisk;

    // The compiler fills these at the end of its analysis.

    /** Whether this is a module of the JDK that an open build has chosen to embed. */
    public boolean isChosen;
    /** The files of such a module, in place of the zip. */
    private byte[] pack;

    /** Null if the archive is empty. */
    byte[] zip;
    /** Where the central header of each entry is, sorted by name. */
    private int[] headers;
    /** The sorted hashes of the names that were left out, or null. */
    private int[] leftOut;
    /** Those names, packed, each with a NUL after it. Null unless the class path can list a module. */
    private byte[] leftOutNames;
    /** The files that fail the jar's signature, each followed by the reason, or null. */
    private String[] refusals;
    /**
     * From the manifest, or null. A row has a package's name, its six version attributes, and a last element
     * that is not null if it is sealed. The first row is for the packages that have none of their own.
     */
    public String[][] packages;

    Archive(String name, int position, boolean isFolder, ClassLoader loader) {
        this.name = name;
        this.position = position;
        this.isFolder = isFolder;
        this.loader = loader;
    }

    /** Whether the file or folder existed at build time, even if it was left out. */
    public boolean has(String file) {
        return isEmbedded(file) || wasLeftOut(file) || isOwnRoot(file);
    }

    private boolean isOwnRoot(String file) {
        return isFolder && onDisk == null && file.isEmpty();
    }

    /** Returns null unless the file is in a folder that is read at run time. */
    public URL findOnDisk(String file) {
        return RunTimeFolder.isUsed && onDisk != null ? onDisk.find(file) : null;
    }

    boolean isEmbedded(String file) {
        return sizeOf(file) >= 0;
    }

    private boolean isPacked() {
        return Intrinsics.isOpenWorld() && pack != null;
    }

    /** Returns -1 unless the file is embedded. */
    public int sizeOf(String file) {
        if (isPacked()) {
            return Pack.sizeOf(pack, file);
        }
        int header = find(file);
        return header < 0 ? -1 : number(header + SIZE, 4);
    }

    /** The names of the files. Only an open build has them all. */
    public Stream<String> list() {
        if (Intrinsics.isOpenWorld() && leftOut == null) {
            return listEmbedded();
        }
        if (Intrinsics.isOpenWorld() && leftOutNames != null) {
            String names = new String(Deflated.unpack(leftOutNames), StandardCharsets.UTF_8);
            return Stream.concat(listEmbedded(), Arrays.stream(names.split("\0")));
        }
        String what = "the list of the files in module " + (module != null ? module : name);
        throw Intrinsics.isOpenWorld() && position == MODULE && !isChosen ? LeftOutError.ofModule(what, name)
                                                                          : new LeftOutError(what);
    }

    /** As {@link #list}, without the files that were left out. */
    public Stream<String> listEmbedded() {
        if (isPacked()) {
            return Arrays.stream(Pack.list(pack));
        }
        String[] files = new String[zip == null ? 0 : headers.length];
        for (int i = 0; i < files.length; i++) {
            files[i] = new String(
                    zip, headers[i] + NAME, number(headers[i] + NAME_LENGTH, 2), StandardCharsets.UTF_8);
        }
        return Arrays.stream(files);
    }

    /** Returns null if the file never existed. */
    public byte[] read(String file) {
        byte[] unpacked = isPacked() ? Pack.read(pack, file) : null;
        if (unpacked != null) {
            return unpacked;
        }
        int header = find(file);
        if (header >= 0) {
            checkSignature(file);
            return unpack(header);
        }
        if (wasLeftOut(file)) {
            throw leftOutError(file);
        }
        return isOwnRoot(file) ? new byte[0] : null;
    }

    /** As {@link #read}, in memory that does not grow with the file. */
    InputStream open(String file) {
        int header = find(file);
        if (Features.largeResources && header >= 0 && number(header + SIZE, 4) > MAX_UNPACKED_WHOLE) {
            InputStream stored =
                    new ByteArrayInputStream(zip, dataOf(header), number(header + PACKED_SIZE, 4));
            return isDeflated(header) ? new UnpackingStream(stored, number(header + SIZE, 4)) : stored;
        }
        byte[] contents = read(file);
        return contents == null ? null : new ByteArrayInputStream(contents);
    }

    /** Throws for a file whose signature the build refused. Its contents were not embedded. */
    private void checkSignature(String file) {
        for (int i = 0; refusals != null && i < refusals.length; i += 2) {
            if (refusals[i].equals(file)) {
                throw new SecurityException(refusals[i + 1]);
            }
        }
    }

    public Error leftOutError(String file) {
        String what = "the resource " + file + " of " + name;
        if (Intrinsics.isOpenWorld() && position == MODULE) {
            String subject =
                    file.endsWith(".class")
                            ? "the class " + file.substring(0, file.lastIndexOf('.')).replace('/', '.')
                            : what;
            return LeftOutError.ofModule(subject, name);
        }
        if (file.endsWith(".class")) {
            return new LeftOutError(what, file.substring(0, file.lastIndexOf('.')).replace('/', '.'));
        }
        String remedy = position == MODULE ? "no code of its module reads it"
                                           : "remove the --exclude-resources that matches it";
        return new LeftOutError(what + " (" + remedy + ")");
    }

    public boolean wasLeftOut(String file) {
        return leftOut != null && Arrays.binarySearch(leftOut, hash(file)) >= 0;
    }

    /** FNV-1a, as in runtime/abi/Pack.h. */
    private static int hash(String file) {
        int hash = 0x811c9dc5;
        for (byte each : file.getBytes(StandardCharsets.UTF_8)) {
            hash = (hash ^ each & 0xff) * 0x01000193;
        }
        return hash;
    }

    /** As in a jar, the name of a folder needs no slash at its end. */
    private int find(String file) {
        int header = findExactly(file);
        return header >= 0 ? header : findExactly(file + "/");
    }

    private int findExactly(String file) {
        byte[] wanted = file.getBytes(StandardCharsets.UTF_8);
        int low = 0;
        int high = zip == null ? 0 : headers.length;
        while (low < high) {
            int middle = low + high >>> 1;
            int start = headers[middle] + NAME;
            int end = start + number(headers[middle] + NAME_LENGTH, 2);
            int order = Arrays.compareUnsigned(zip, start, end, wanted, 0, wanted.length);
            if (order == 0) {
                return headers[middle];
            }
            if (order < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return -1;
    }

    private int number(int offset, int size) {
        int value = 0;
        for (int i = 0; i < size; i++) {
            value |= (zip[offset + i] & 0xff) << 8 * i;
        }
        return value;
    }

    private int dataOf(int header) {
        return number(header + LOCAL_HEADER, 4) + LOCAL_NAME + number(header + NAME_LENGTH, 2);
    }

    private boolean isDeflated(int header) {
        return number(header + METHOD, 2) != 0;
    }

    /** Calls zlib directly, since an Inflater would start the cleaner thread. */
    private byte[] unpack(int header) {
        int start = dataOf(header);
        int size = number(header + SIZE, 4);
        if (!isDeflated(header)) {
            return Arrays.copyOfRange(zip, start, start + size);
        }
        byte[] contents = new byte[size];
        long stream = ZStream.allocate();
        ZStream.checkStarted(stream, ZStream.startInflating(stream, 1));
        ZStream.setBuffers(
                stream, Loan.of(zip, start), number(header + PACKED_SIZE, 4), Loan.of(contents), size);
        int status = ZStream.inflate(stream, ZStream.SYNC_FLUSH);
        ZStream.inflateEnd(stream);
        Libc.free(stream);
        if (status == ZStream.MEM_ERROR) {
            throw new OutOfMemoryError();
        }
        if (status != ZStream.STREAM_END) {
            throw new InternalError("the data embedded in this executable is corrupt");
        }
        return contents;
    }
}
