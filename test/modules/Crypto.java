// The security providers' algorithms are found by name, and give java's results.
// CHECK-COUNT-3: true false
import java.nio.charset.StandardCharsets;
import java.security.*;
import java.security.spec.X509EncodedKeySpec;
import java.util.*;
import javax.crypto.*;
import javax.crypto.spec.*;

public class Crypto {
    static final SecureRandom RANDOM = new SecureRandom();
    static final byte[] MESSAGE = "The five boxing wizards jump quickly. ".repeat(9).getBytes(StandardCharsets.UTF_8);

    static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes, Math.max(0, bytes.length - 24), bytes.length);
    }

    static KeyPair signAndVerify(String keyType, int bits, String algorithm) throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(keyType);
        generator.initialize(bits, RANDOM);
        KeyPair pair = generator.generateKeyPair();
        Signature signature = Signature.getInstance(algorithm);
        signature.initSign(pair.getPrivate());
        signature.update(MESSAGE);
        byte[] signed = signature.sign();
        signature.initVerify(KeyFactory.getInstance(keyType).generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded())));
        signature.update(MESSAGE);
        boolean genuine = signature.verify(signed);
        signature.update(MESSAGE, 1, 20);
        System.out.println(algorithm + " by " + signature.getProvider().getName() + ": " + genuine + " " + signature.verify(signed));
        return pair;
    }

    public static void main(String[] args) throws GeneralSecurityException {
        for (String name : List.of("MD5", "SHA-1", "SHA-256", "SHA-512", "SHA3-256")) {
            System.out.println(name + ": " + hex(MessageDigest.getInstance(name).digest(MESSAGE)));
        }
        byte[] secret = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                .generateSecret(new PBEKeySpec("pässword".toCharArray(), new byte[8], 500, 256)).getEncoded();
        Mac mac = Mac.getInstance("HmacSHA384");
        mac.init(new SecretKeySpec(secret, "HmacSHA384"));
        System.out.println("derived: " + Base64.getEncoder().encodeToString(secret) + ", MAC " + hex(mac.doFinal(MESSAGE)));
        Cipher gcm = Cipher.getInstance("AES/GCM/NoPadding");
        SecretKey key = new SecretKeySpec(secret, "AES");
        gcm.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, secret, 0, 12));
        byte[] sealed = gcm.doFinal(MESSAGE);
        gcm.init(Cipher.DECRYPT_MODE, key, gcm.getParameters());
        System.out.println("GCM: " + hex(sealed) + " " + Arrays.equals(gcm.doFinal(sealed), MESSAGE));
        try {
            sealed[5] ^= 1;
            gcm.doFinal(sealed);
        } catch (AEADBadTagException e) {
            System.out.println("altered: " + e);
        }
        KeyPair rsa = signAndVerify("RSA", 1024, "SHA256withRSA");
        signAndVerify("EC", 256, "SHA256withECDSA");
        signAndVerify("Ed25519", 255, "Ed25519");
        Cipher oaep = Cipher.getInstance("RSA/ECB/OAEPWithSHA-256AndMGF1Padding");
        oaep.init(Cipher.ENCRYPT_MODE, rsa.getPublic());
        byte[] wrapped = oaep.doFinal(secret);
        oaep.init(Cipher.DECRYPT_MODE, rsa.getPrivate());
        System.out.println("OAEP: " + wrapped.length + " " + Arrays.equals(oaep.doFinal(wrapped), secret));
        SecureRandom seeded = SecureRandom.getInstance("SHA1PRNG");
        seeded.setSeed(secret);
        System.out.println("random: " + RANDOM.getAlgorithm() + " " + (RANDOM.nextLong() != new SecureRandom().nextLong())
                + " " + seeded.nextLong() + " " + UUID.randomUUID().version() + " " + Cipher.getMaxAllowedKeyLength("AES"));
        try {
            MessageDigest.getInstance("SHA-0");
        } catch (NoSuchAlgorithmException e) {
            System.out.println("unknown: " + e);
        }
    }
}
