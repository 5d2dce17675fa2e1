package java.util;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.logging.ErrorStreamLogger;
import jaot.text.DataFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;

@Patch(Currency.class)
final class CurrencyPatch {
    @Redirect(call = "java/lang/Class.getResourceAsStream", why = "The file is embedded.")
    static InputStream open(Class<?> owner, String name) {
        return new ByteArrayInputStream(DataFiles.CurrencyFile.BYTES);
    }

    /** Reads the file that java.util.currency.data names. Each program with a number format reaches this. */
    @Patch(name = "java.util.Currency$CurrencyProperty")
    static final class CurrencyPropertyPatch {
        private static final long SECONDS_PER_DAY = 24 * 60 * 60;

        /** The caller has matched the form 2025-12-31T23:59:59. */
        @Replace("DateTimeFormatter would bring all of java.time, and the names of all zones.")
        static boolean isPastCutoverDate(String moment) {
            try {
                long day =
                        LocalDate.of(numberIn(moment, 0, 4), numberIn(moment, 5, 7), numberIn(moment, 8, 10))
                                .toEpochDay();
                int second = LocalTime
                                     .of(numberIn(moment, 11, 13), numberIn(moment, 14, 16),
                                             numberIn(moment, 17, 19))
                                     .toSecondOfDay();
                return System.currentTimeMillis() > (day * SECONDS_PER_DAY + second) * 1000;
            } catch (DateTimeException e) {
                throw new DateTimeParseException(e.getMessage(), moment, 0, e);
            }
        }

        static int numberIn(String text, int start, int end) {
            return Integer.parseInt(text, start, end, 10);
        }

        @Replace("A rare complaint would bring all of logging.")
        static void info(String message, Throwable cause) {
            ErrorStreamLogger.unlessProgramLogs("java.util.Currency")
                    .log(System.Logger.Level.INFO, message, cause);
        }
    }
}
