// An urgent byte is in the stream only for a receiver that asks for it.
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: in line true: [1, 2, 3]
// CHECK: in line false: [1, 3]

import module java.base;

class UrgentData {
    static void main(String[] args) throws Exception {
        for (boolean isInLine : new boolean[] {true, false}) {
            try (var server = new ServerSocket(0, 5, Loopback.HOST); var client = new Socket(Loopback.HOST, server.getLocalPort());
                    var peer = server.accept()) {
                peer.setOOBInline(isInLine);
                client.getOutputStream().write(1);
                client.sendUrgentData(2);
                client.getOutputStream().write(3);
                client.shutdownOutput();
                Probe.show("in line " + isInLine, peer.getInputStream()::readAllBytes);
            }
        }
    }
}
