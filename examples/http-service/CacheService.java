import static java.net.HttpURLConnection.*;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.LongAdder;

/** A cache over HTTP, as Gradle and Bazel use for shared builds. See README.md. */
public final class CacheService {
    private static final String PREFIX = "/cache/";
    private static final int LARGEST_VALUE = 16 << 20;
    private static final int BACKLOG = 1024;
    private static final int SECONDS_TO_FINISH = 5;

    private final Cache cache = new Cache(Long.getLong("cache.bytes", Runtime.getRuntime().maxMemory() / 4));
    private final LongAdder hits = new LongAdder();
    private final LongAdder misses = new LongAdder();

    void main() throws IOException {
        // Otherwise each body waits for the client to acknowledge the headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        var address = new InetSocketAddress(
                System.getProperty("host", "127.0.0.1"), Integer.getInteger("port", 8080));
        HttpServer server = HttpServer.create(address, BACKLOG);
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.createContext(PREFIX, this::serveEntry);
        server.createContext("/metrics", this::serveMetrics);
        server.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.stop(SECONDS_TO_FINISH);
            IO.println("stopped");
        }));
        IO.println("listening on http://" + address.getHostString() + ":" + server.getAddress().getPort());
    }

    private void serveEntry(HttpExchange exchange) throws IOException {
        try (exchange) {
            String key = exchange.getRequestURI().getPath().substring(PREFIX.length());
            switch (exchange.getRequestMethod()) {
            case "GET", "HEAD" -> read(key, exchange);
            case "PUT" -> write(key, exchange);
            case "DELETE" -> reply(exchange, cache.remove(key) ? HTTP_NO_CONTENT : HTTP_NOT_FOUND);
            default -> {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD, PUT, DELETE");
                reply(exchange, HTTP_BAD_METHOD);
            }
            }
        }
    }

    private void read(String key, HttpExchange exchange) throws IOException {
        Cache.Entry entry = cache.get(key);
        if (entry == null) {
            misses.increment();
            reply(exchange, HTTP_NOT_FOUND);
            return;
        }
        hits.increment();
        exchange.getResponseHeaders().set("ETag", entry.tag());
        if (entry.tag().equals(exchange.getRequestHeaders().getFirst("If-None-Match"))) {
            reply(exchange, HTTP_NOT_MODIFIED);
        } else {
            reply(exchange, entry.type(), entry.value());
        }
    }

    private void write(String key, HttpExchange exchange) throws IOException {
        byte[] value = exchange.getRequestBody().readNBytes(LARGEST_VALUE + 1);
        String type = Objects.requireNonNullElse(
                exchange.getRequestHeaders().getFirst("Content-Type"), "application/octet-stream");
        if (value.length > LARGEST_VALUE || !cache.fits(key, value, type)) {
            reply(exchange, HTTP_ENTITY_TOO_LARGE);
            return;
        }
        exchange.getResponseHeaders().set("ETag", cache.put(key, value, type).tag());
        reply(exchange, HTTP_NO_CONTENT);
    }

    /** In the text format of Prometheus. */
    private void serveMetrics(HttpExchange exchange) throws IOException {
        Cache.Totals totals = cache.totals();
        String text = "cache_entries " + totals.entries() + "\ncache_bytes " + totals.bytes()
                      + "\ncache_hits_total " + hits + "\ncache_misses_total " + misses
                      + "\ncache_evictions_total " + totals.evictions() + "\nheap_used_bytes "
                      + ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()
                      + "\nuptime_seconds " + ManagementFactory.getRuntimeMXBean().getUptime() / 1000
                      + "\n";
        try (exchange) {
            reply(exchange, "text/plain; version=0.0.4", text.getBytes(UTF_8));
        }
    }

    private static void reply(HttpExchange exchange, int status) throws IOException {
        exchange.sendResponseHeaders(status, -1);
    }

    private static void reply(HttpExchange exchange, String type, byte[] body) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        if (body.length == 0 || exchange.getRequestMethod().equals("HEAD")) {
            exchange.getResponseHeaders().set("Content-Length", Integer.toString(body.length));
            reply(exchange, HTTP_OK);
        } else {
            exchange.sendResponseHeaders(HTTP_OK, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
