// The JDK's HTTP server answers both of its clients, on loopback.
// CHECK: /moved: 200
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;

public class Http {
    static void reply(HttpExchange exchange, int status, String body, boolean chunked) throws IOException {
        byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
        try (exchange) {
            exchange.sendResponseHeaders(status, chunked ? 0 : bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }

    public static void main(String[] args) throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/echo", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            exchange.getResponseHeaders().add("X-Seen", "" + exchange.getRequestHeaders().get("X-Token"));
            reply(exchange, 200, exchange.getRequestMethod() + " " + exchange.getRequestURI().getQuery() + " " + body, false);
        });
        server.createContext("/large", exchange -> reply(exchange, 200, "a line of text\n".repeat(20_000), true));
        server.createContext("/moved", exchange -> {
            exchange.getResponseHeaders().add("Location", "/echo?redirected");
            reply(exchange, 302, "gone", false);
        });
        server.start();
        URI base = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
        try (HttpClient client = HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL).build()) {
            for (String path : new String[] {"/echo?q=a%20%C3%A9", "/moved", "/absent"}) {
                var response = client.send(HttpRequest.newBuilder(base.resolve(path)).build(), BodyHandlers.ofString());
                System.out.println(path + ": " + response.statusCode() + " " + response.version() + " " + response.body());
            }
            var posted = client.send(HttpRequest.newBuilder(base.resolve("/echo")).header("X-Token", "t1")
                    .POST(HttpRequest.BodyPublishers.ofString("pâyload")).build(), BodyHandlers.ofString());
            System.out.println("post: " + posted.body() + " " + posted.headers().allValues("x-seen"));
            System.out.println("chunked: " + client.send(HttpRequest.newBuilder(base.resolve("/large")).build(),
                    BodyHandlers.ofLines()).body().count());
            var pending = IntStream.range(0, 5).mapToObj(i -> client.sendAsync(
                    HttpRequest.newBuilder(base.resolve("/echo?n=" + i)).build(), BodyHandlers.ofString())).toList();
            System.out.println("async: " + pending.stream().map(f -> f.join()).map(HttpResponse::body).toList());
            var connection = (HttpURLConnection) base.resolve("/echo?old").toURL().openConnection();
            connection.setRequestMethod("PUT");
            connection.setDoOutput(true);
            connection.getOutputStream().write("upload".getBytes(StandardCharsets.UTF_8));
            System.out.println("URL: " + connection.getResponseMessage() + " " + connection.getContentLength() + " "
                    + new String(connection.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        } finally {
            server.stop(0);
        }
    }
}
