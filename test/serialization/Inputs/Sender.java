import java.io.*;
import java.math.BigDecimal;
import java.net.URI;
import java.time.*;
import java.time.zone.ZoneOffsetTransitionRule;
import java.util.*;
import java.util.concurrent.*;

/** Only the JVM runs this, so an executable reads classes that its own code never makes. */
public class Sender {
    public static void main(String[] args) throws Exception {
        var unmade = new Samples.Unmade();
        unmade.count = 4;
        unmade.place = URI.create("https://example.org/a");
        unmade.names = Collections.synchronizedList(new LinkedList<>(List.of("x")));
        var rule = ZoneOffsetTransitionRule.of(Month.MARCH, 1, null, LocalTime.MIDNIGHT, false,
                ZoneOffsetTransitionRule.TimeDefinition.UTC, ZoneOffset.UTC, ZoneOffset.UTC, ZoneOffset.ofHours(1));
        Samples.write(new Object[] {unmade, new ConcurrentSkipListSet<>(Set.of('c', 'd')),
                new ConcurrentHashMap<>(Map.of(1, "one")), EnumSet.of(DayOfWeek.MONDAY),
                ZonedDateTime.parse("2020-02-29T12:00+01:00[Europe/Paris]"), new BigDecimal("12.50"),
                new LinkedBlockingQueue<>(List.of(7)), new UncheckedIOException(new EOFException("cut")), rule},
                new FileOutputStream("common.ser"));
        Samples.write(new Object[] {new java.awt.Point(1, 2)}, new FileOutputStream("rare.ser"));
    }
}
