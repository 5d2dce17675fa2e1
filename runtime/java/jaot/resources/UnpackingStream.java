package jaot.resources;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** A deflated file of an archive. As with one of a jar, available() gives all that is left of it. */
final class UnpackingStream extends InflaterInputStream {
    /** Not tuned: it is the default of BufferedInputStream. */
    private static final int BUFFER_SIZE = 8192;

    private final int size;
    private boolean isClosed;

    UnpackingStream(InputStream packed, int size) {
        super(packed, new Inflater(true), BUFFER_SIZE);
        this.size = size;
    }

    @Override
    public int available() {
        return isClosed ? 0 : size - (int)inf.getBytesWritten();
    }

    @Override
    public void close() throws IOException {
        isClosed = true;
        super.close();
        inf.end();
    }
}
