// An object that comes from a stream is finalized, although its own constructor never runs.
// CHECK: finalized: 20

import java.io.*;
import java.util.concurrent.atomic.AtomicInteger;

public class FinalizedCopies {
    static final AtomicInteger FINALIZED = new AtomicInteger();

    static class Resource implements Serializable {
        private static final long serialVersionUID = 1;

        @Override
        @SuppressWarnings("removal")
        protected void finalize() {
            FINALIZED.incrementAndGet();
        }
    }

    static Resource original;

    static void readCopies(byte[] bytes) {
        try {
            for (int i = 0; i < 20; i++) new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(original = new Resource());
        }
        Thread.ofPlatform().start(() -> readCopies(bytes.toByteArray())).join();
        while (FINALIZED.get() < 20) {
            System.gc();
            Thread.sleep(10);
        }
        System.out.println("finalized: " + FINALIZED);
    }
}
