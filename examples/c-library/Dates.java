import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;

/** A little of java.time, for programs in C. */
public final class Dates {
    private Dates() {}

    public static long daysBetween(String from, String to) {
        return ChronoUnit.DAYS.between(LocalDate.parse(from), LocalDate.parse(to));
    }

    public static String inZone(String time, String zone) {
        return ZonedDateTime.parse(time).withZoneSameInstant(ZoneId.of(zone)).toString();
    }
}
