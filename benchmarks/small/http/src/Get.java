package demo;
import java.net.*;
import java.net.http.*;
import java.util.logging.Logger;

public class Get {
    public static void main(String[] args) throws Exception {
        var server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
        new Thread(() -> {
            try (var s = server.accept()) {
                s.getInputStream().read(new byte[4096]);
                s.getOutputStream().write("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi".getBytes());
            } catch (Exception e) {
                throw new RuntimeException(e);
            }
        }).start();
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.getLocalPort())).build();
        var response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        Logger.getLogger("get").info("status " + response.statusCode());
        System.out.println(response.body());
    }
}
