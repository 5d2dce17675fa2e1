// Time zones are embedded, and the default follows the machine that runs the program.
// ENV: TZ=Asia/Kolkata
// CHECK: Asia/Kolkata +05:30

import java.time.*;

public class ZoneRules {
    static ZoneOffset offset(ZoneId zone, int month) {
        return zone.getRules().getOffset(LocalDateTime.of(2020, month, 1, 12, 0));
    }

    public static void main(String[] args) {
        System.out.println(ZoneId.systemDefault() + " " + offset(ZoneId.systemDefault(), 1));
        System.out.println(offset(ZoneId.of("Europe/Paris"), 1) + " " + offset(ZoneId.of("Europe/Paris"), 7));
    }
}
