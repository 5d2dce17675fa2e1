// With jdk.includeInExceptions, a failure names the address.
// OPTIONS: -Djdk.includeInExceptions=hostInfo
// CHECK: Connection refused: {{.*}}/127.0.0.1:PORT

import module java.base;

class AddressInMessages {
    static void main(String[] args) throws Exception {
        try (var holder = SocketChannel.open()) {
            SocketChannel.open(Loopback.refusing(holder));
        } catch (ConnectException refused) {
            System.out.println(refused.getMessage().replaceFirst("\\d+$", "PORT"));
        }
    }
}
