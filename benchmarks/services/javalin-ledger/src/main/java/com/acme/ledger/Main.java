package com.acme.ledger;

import com.fasterxml.jackson.databind.SerializationFeature;
import com.github.benmanes.caffeine.cache.*;
import com.zaxxer.hikari.*;
import io.javalin.Javalin;
import io.javalin.http.NotFoundResponse;
import io.javalin.json.JavalinJackson;
import io.micrometer.core.instrument.binder.jvm.*;
import io.micrometer.core.instrument.binder.system.*;
import io.micrometer.prometheusmetrics.*;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.*;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.*;

public class Main {
    private static final Logger log = LoggerFactory.getLogger(Main.class);

    public record Product(long id, String name, BigDecimal price, List<String> tags, Instant updated) {
        static Product load(long id) {
            return new Product(id, "product-" + id, BigDecimal.valueOf(id % 10000, 2),
                    List.of("group-" + id % 97, "shelf-" + id % 1013),
                    Instant.ofEpochSecond(1_700_000_000L + id));
        }
    }

    public static void main(String[] args) throws Exception {
        var metrics = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        new JvmMemoryMetrics().bindTo(metrics);
        new JvmGcMetrics().bindTo(metrics);
        new JvmThreadMetrics().bindTo(metrics);
        new ProcessorMetrics().bindTo(metrics);
        new FileDescriptorMetrics().bindTo(metrics);

        int size = Integer.getInteger("products", 1000);
        LoadingCache<Long, Product> products = Caffeine.newBuilder()
                                                       .maximumSize(size)
                                                       .expireAfterWrite(Duration.ofHours(1))
                                                       .recordStats()
                                                       .build(Product::load);
        for (long id = 0; id < size; id++)
            products.get(id);

        Javalin app = Javalin.create(c -> {
            c.showJavalinBanner = false;
            c.useVirtualThreads = Boolean.getBoolean("virtual");
            c.jsonMapper(new JavalinJackson().updateMapper(
                    m -> m.disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)));
        });
        app.get("/health", ctx -> ctx.result("ok"));
        app.get("/metrics", ctx -> ctx.result(metrics.scrape()));
        app.get("/products/{id}",
                ctx -> ctx.json(products.get(ctx.pathParamAsClass("id", Long.class).get())));
        app.get("/featured",
                ctx
                -> ctx.json(ThreadLocalRandom.current().longs(10, 0, size).mapToObj(products::get).toList()));
        app.exception(SQLException.class, (e, ctx) -> {
            log.warn("database refused", e);
            ctx.status(409).json(Map.of("state", e.getSQLState()));
        });

        String url = System.getenv("DB_URL");
        if (url != null) {
            var config = new HikariConfig();
            config.setJdbcUrl(url);
            config.setUsername(System.getenv("DB_USER"));
            config.setPassword(System.getenv("DB_PASSWORD"));
            config.setMetricRegistry(metrics);
            config.setRegisterMbeans(true);
            var pool = new HikariDataSource(config);
            var accounts = new Accounts(pool);
            app.post("/accounts",
                    ctx -> ctx.status(201).json(accounts.add(ctx.bodyAsClass(Accounts.Account.class))));
            app.get("/accounts/{name}",
                    ctx -> ctx.json(accounts.find(ctx.pathParam("name")).orElseThrow(NotFoundResponse::new)));
            app.post("/transfers", ctx -> accounts.transfer(ctx.bodyAsClass(Accounts.Transfer.class)));
            app.events(e -> e.serverStopped(pool::close));
        }
        Runtime.getRuntime().addShutdownHook(new Thread(app::stop));
        app.start("127.0.0.1", Integer.getInteger("port", 18403));
        log.info("ready with {} products", size);
    }
}
