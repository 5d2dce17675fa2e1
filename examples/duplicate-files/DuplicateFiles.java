import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Lists the files under a folder that have the same contents, largest first. It changes nothing. */
public class DuplicateFiles extends SimpleFileVisitor<Path> {
    private final Map<Long, List<Path>> bySize = new TreeMap<>(Comparator.reverseOrder());

    private DuplicateFiles() {}

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (attributes.isRegularFile() && attributes.size() > 0) {
            bySize.computeIfAbsent(attributes.size(), size -> new ArrayList<>()).add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException cause) {
        System.err.println("duplicate-files: skipping " + file + ": " + cause);
        return FileVisitResult.CONTINUE;
    }

    private static String digestOf(Path file) throws IOException, NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private void printEqual(long size, List<Path> files) throws NoSuchAlgorithmException {
        Map<String, List<Path>> byDigest = new TreeMap<>();
        for (Path file : files) {
            try {
                byDigest.computeIfAbsent(digestOf(file), digest -> new ArrayList<>()).add(file);
            } catch (IOException e) {
                visitFileFailed(file, e);
            }
        }
        byDigest.forEach((digest, equal) -> {
            if (equal.size() > 1) {
                System.out.printf("%,d bytes, SHA-256 %.12s%n", size, digest);
                equal.stream().sorted().forEach(file -> System.out.println("  " + file));
            }
        });
    }

    public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
        DuplicateFiles finder = new DuplicateFiles();
        Files.walkFileTree(Path.of(args.length > 0 ? args[0] : "."), finder);
        for (Map.Entry<Long, List<Path>> group : finder.bySize.entrySet()) {
            if (group.getValue().size() > 1) {
                finder.printEqual(group.getKey(), group.getValue());
            }
        }
    }
}
