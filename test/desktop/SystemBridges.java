// The JDK's bridges to smart cards, SCTP, sound and the system's GSS library give what the machine has, which may be nothing.
// OPTIONS: -Dsun.security.jgss.native=true
// CHECK-NOT: UnsatisfiedLinkError
import java.util.Arrays;

public class SystemBridges {
    public static void main(String[] arguments) {
        Probe.show("cards", () -> javax.smartcardio.TerminalFactory.getDefault().getType());
        Probe.show("sctp", () -> {
            try (var channel = com.sun.nio.sctp.SctpChannel.open()) {
                return channel.bind(new java.net.InetSocketAddress("127.0.0.1", 0)).getAllLocalAddresses().size();
            }
        });
        Probe.show("sound", () -> javax.sound.sampled.AudioSystem.getMixerInfo().length);
        Probe.show("gss", () -> Arrays.stream(org.ietf.jgss.GSSManager.getInstance().getMechs()).map(String::valueOf).sorted().toList());
    }
}
