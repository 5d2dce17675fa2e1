package example;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** picocli fills the private fields by reflection, and the project has no metadata for that. */
@Command(name = "checksum", version = "checksum 1.0", mixinStandardHelpOptions = true,
        description = "Prints a digest of each file.")
public final class Checksum implements Callable<Integer> {
    @Option(names = {"-a", "--algorithm"}, description = "default: ${DEFAULT-VALUE}")
    private String algorithm = "SHA-256";

    @Parameters(arity = "1..*", paramLabel = "FILE") private List<Path> files;

    private Checksum() {}

    @Override
    public Integer call() throws IOException, NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance(algorithm);
        for (Path file : files) {
            try (InputStream in = Files.newInputStream(file)) {
                in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            }
            System.out.println(HexFormat.of().formatHex(digest.digest()) + "  " + file);
        }
        return 0;
    }

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Checksum()).execute(arguments));
    }
}
