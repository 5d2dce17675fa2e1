package jaot.posix;

import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.launcher.Relaunch;
import java.io.IOException;

/** Starts one child process. Text comes as blocks of NUL-terminated strings. */
public final class Spawner {
    private static final String SHELL = "/bin/sh";
    private static final String DEFAULT_SEARCH_PATH = ":/bin:/usr/bin";

    private final byte[] program;
    private final byte[] argumentBlock;
    private final int argumentCount;
    private final byte[] environmentBlock;
    private final int environmentCount;
    private final byte[] directory;
    private final int[] childStreams = new int[3];

    /** A null environment or directory means that of this process. */
    public Spawner(byte[] program, byte[] argumentBlock, int argumentCount, byte[] environmentBlock,
            int environmentCount, byte[] directory) {
        this.program = program;
        this.argumentBlock = argumentBlock;
        this.argumentCount = argumentCount;
        this.environmentBlock = environmentBlock;
        this.environmentCount = environmentCount;
        this.directory = directory;
    }

    /**
     * Returns the process id. Each of the three streams is a descriptor for the child, or -1 to ask for a
     * pipe. Afterwards it is this process's end of the pipe, or -1.
     */
    public int start(int[] streams, boolean mergeErrors) throws IOException {
        int[] parentEnds = {-1, -1, -1};
        int[] childEnds = {-1, -1, -1};
        int child = -1;
        try {
            for (int i = 0; i < streams.length; i++) {
                if (streams[i] == -1) {
                    int[] ends = new int[2];
                    if (Libc.pipe(ends) == -1) {
                        throw failure("Bad file descriptor", Errno.get());
                    }
                    childEnds[i] = ends[i == 0 ? 0 : 1];
                    parentEnds[i] = ends[i == 0 ? 1 : 0];
                }
                childStreams[i] = streams[i] == -1 ? childEnds[i] : streams[i];
            }
            if (mergeErrors) {
                childStreams[2] = childStreams[1];
            }
            child = searchAndSpawn();
            if (child < 0) {
                throw failure("Exec failed", -child);
            }
            System.arraycopy(parentEnds, 0, streams, 0, streams.length);
            return child;
        } finally {
            closeAll(childEnds);
            if (child < 0) {
                closeAll(parentEnds);
            }
        }
    }

    /** Java searches the PATH of the parent, not that of the child. Returns as {@link #spawnProcess} does. */
    private int searchAndSpawn() {
        String name = PlatformText.fromC(Loan.of(program));
        if (name.isEmpty() || name.indexOf('/') != -1) {
            return spawnProgramOrScript(program);
        }
        String searchPath = PlatformText.environmentVariable("PATH");
        int error = Errno.ENOENT;
        for (String folder : (searchPath == null ? DEFAULT_SEARCH_PATH : searchPath).split(":", -1)) {
            byte[] path = PlatformText.encode((folder.isEmpty() ? "." : folder) + "/" + name + "\0");
            // Asking is much cheaper than failing to spawn. A relative path depends on the child's directory.
            boolean absent = folder.startsWith("/") && Libc.access(Loan.of(path), 0) == -1;
            int result = absent ? -Errno.get() : spawnProgramOrScript(path);
            switch (-result) {
            case Errno.EACCES -> error = Errno.EACCES;
            case Errno.ENOENT, Errno.ENOTDIR, Errno.ELOOP, Errno.ESTALE, Errno.ENODEV, Errno.ETIMEDOUT -> {
            }
            default -> {
                return result;
            }
            }
        }
        return -errorOfDirectoryOr(error);
    }

    /** The search can't tell a directory that the child failed to enter from a program that is absent. */
    private int errorOfDirectoryOr(int error) {
        if (directory == null) {
            return error;
        }
        // The directory's name ends in a NUL. Looking inside it needs the same rights as entering it.
        String inside = PlatformText.decode(directory).replace("\0", "/.");
        return Libc.access(Loan.of(PlatformText.toC(inside)), 0) == -1 ? Errno.get() : error;
    }

    /** A file that the kernel cannot run is taken for a shell script. */
    private int spawnProgramOrScript(byte[] path) {
        int result = spawn(Relaunch.redirect(path), program, null);
        if (result != -Errno.ENOEXEC) {
            return result;
        }
        byte[] shell = PlatformText.encode(SHELL + "\0");
        return spawn(shell, shell, path);
    }

    /** The arguments are the name, then the script unless it is null, then those of the block. */
    private int spawn(byte[] path, byte[] name, byte[] script) {
        long scriptAddress = Loan.of(script);
        long[] arguments =
                pointersInto(argumentBlock, Loan.of(argumentBlock), argumentCount, script == null ? 1 : 2);
        arguments[0] = Loan.of(name);
        if (script != null) {
            arguments[1] = scriptAddress;
        }
        long environmentAddress = Loan.of(environmentBlock);
        long[] environment = environmentBlock == null ? null
                                                      : pointersInto(environmentBlock, environmentAddress,
                                                                environmentCount, 0);
        return spawnProcess(path, arguments, environment, directory, childStreams);
    }

    /**
     * The addresses of the strings in a block that is lent at `address`, after some free places and before a
     * NULL.
     */
    private static long[] pointersInto(byte[] block, long address, int count, int freePlaces) {
        long[] pointers = new long[freePlaces + count + 1];
        for (int i = 0, offset = 0; i < count; i++) {
            pointers[freePlaces + i] = address + offset;
            while (block[offset++] != 0) {
            }
        }
        return pointers;
    }

    private static void closeAll(int[] descriptors) {
        for (int fd : descriptors) {
            if (fd != -1) {
                Libc.close(fd);
            }
        }
    }

    private static IOException failure(String step, int error) {
        return new IOException(step + ", error: " + error + " (" + Errno.describe(error) + ") ");
    }

    /** Returns the process id, or an error number negated. */
    @CFunction("jaot_spawn")
    private static native int spawnProcess(
            byte[] path, long[] arguments, long[] environment, byte[] directory, int[] streams);
}
