import java.util.*;
import java.util.zip.CRC32;

public class Churn {
    public static int churn(int count) throws InterruptedException {
        List<byte[]> kept = new LinkedList<>();
        Thread thread = Thread.ofPlatform().start(() -> {
            while (kept.size() < count) kept.add(new byte[200]);
            System.gc();
        });
        thread.join();
        return kept.size() + (int) new CRC32().getValue();
    }
}
