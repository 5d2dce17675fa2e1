package jaot.tools;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.security.CodeSigner;
import java.security.Timestamp;
import java.security.cert.Certificate;
import java.security.cert.CertificateEncodingException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/**
 * The compiler runs this on a JVM. It reads 0.jar, 1.jar and so on in a folder as a class loader would, and
 * writes the file "verdicts" there. A number in it has four bytes, and a text starts with its length.
 *
 * <pre>
 * jar:     why all of it is refused, the number of entries, the entries
 * entry:   its name, why it is refused, the index of its signers, and those if the index is new
 * signers: the number of their set of certificates, and the text that jaot.security.Signers decodes
 * </pre>
 *
 * An empty reason accepts, and the index 0 stands for no signers.
 */
final class SignatureCheck {
    private final DataOutputStream out;
    private final Map<List<CodeSigner>, Integer> indices = new HashMap<>();
    private final Map<Set<Certificate>, Integer> certificateSets = new HashMap<>();

    private SignatureCheck(DataOutputStream out) {
        this.out = out;
    }

    /** Takes the folder and the number of jars. */
    public static void main(String[] arguments) throws IOException, CertificateEncodingException {
        try (DataOutputStream out = new DataOutputStream(
                     new BufferedOutputStream(new FileOutputStream(new File(arguments[0], "verdicts"))))) {
            SignatureCheck check = new SignatureCheck(out);
            for (int i = 0; i < Integer.parseInt(arguments[1]); i++) {
                check.checkJar(new File(arguments[0], i + ".jar"));
            }
        }
    }

    private void checkJar(File file) throws IOException, CertificateEncodingException {
        JarFile jar;
        try {
            jar = new JarFile(file);
            // The first stream checks each signature file against its block and against the manifest.
            jar.getInputStream(jar.entries().nextElement()).close();
        } catch (IOException | RuntimeException refusal) {
            writeText(describe(refusal));
            out.writeInt(0);
            return;
        }
        try (jar; Packages packages = new Packages()) {
            List<String> names = jar.stream().map(JarEntry::getName).toList();
            writeText("");
            out.writeInt(names.size());
            for (String name : names) {
                JarEntry entry = jar.getJarEntry(name);
                String refusal = "";
                try (InputStream contents = jar.getInputStream(entry)) {
                    contents.skipNBytes(entry.getSize());
                    packages.defineFor(name, jar.getManifest());
                } catch (IOException | RuntimeException thrown) {
                    refusal = describe(thrown);
                }
                writeText(name);
                writeText(refusal);
                writeSigners(entry);
            }
        }
    }

    private static String describe(Exception refusal) {
        return refusal instanceof SecurityException && refusal.getMessage() != null ? refusal.getMessage()
                                                                                    : refusal.toString();
    }

    private void writeSigners(JarEntry entry) throws IOException, CertificateEncodingException {
        CodeSigner[] signers = entry.getCodeSigners();
        if (signers == null) {
            out.writeInt(0);
            return;
        }
        int next = indices.size() + 1;
        int index = indices.computeIfAbsent(List.of(signers), _ -> next);
        out.writeInt(index);
        if (index == next) {
            out.writeInt(certificateSets.computeIfAbsent(
                    Set.copyOf(Arrays.asList(entry.getCertificates())), _ -> next));
            writeBytes(out, encode(signers));
        }
    }

    private static byte[] encode(CodeSigner[] signers) throws IOException, CertificateEncodingException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream data = new DataOutputStream(bytes);
        data.writeInt(signers.length);
        for (CodeSigner signer : signers) {
            writeBytes(data, signer.getSignerCertPath().getEncoded());
            Timestamp stamp = signer.getTimestamp();
            data.writeBoolean(stamp != null);
            if (stamp != null) {
                data.writeLong(stamp.getTimestamp().getTime());
                writeBytes(data, stamp.getSignerCertPath().getEncoded());
            }
        }
        return bytes.toByteArray();
    }

    private void writeText(String text) throws IOException {
        writeBytes(out, text.getBytes(StandardCharsets.UTF_8));
    }

    private static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /** A loader refuses a package whose section was added to the manifest after signing. */
    private static final class Packages extends URLClassLoader {
        Packages() {
            super(new URL[0], null);
        }

        void defineFor(String entry, Manifest manifest) {
            String file = entry.replaceFirst("^META-INF/versions/[0-9]+/", "");
            int end = file.lastIndexOf('/');
            if (file.endsWith(".class") && end > 0) {
                String name = file.substring(0, end).replace('/', '.');
                if (getDefinedPackage(name) == null) {
                    definePackage(name, manifest, null);
                }
            }
        }
    }
}
