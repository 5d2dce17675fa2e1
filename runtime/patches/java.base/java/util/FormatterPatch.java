package java.util;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.gates.ClosedGateError;
import jaot.gates.Conversions;
import jaot.locale.Adapters;
import jaot.locale.NumberSymbols;
import java.io.IOException;

@Patch(Formatter.class)
final class FormatterPatch {
    private static final String REASON = "DecimalFormatSymbols brings all currencies with it.";

    @Replace(REASON)
    static char getZero(Locale locale) {
        return NumberSymbols.of(locale).zero;
    }

    @Replace(REASON)
    static char getDecimalSeparator(Locale locale) {
        return NumberSymbols.of(locale).decimalSeparator;
    }

    @Replace(REASON)
    static char getGroupingSeparator(Locale locale) {
        return NumberSymbols.of(locale).groupingSeparator;
    }

    @Replace(REASON)
    static char getMinusSign(Locale locale) {
        return NumberSymbols.of(locale).minus;
    }

    @Patch(Formatter.FormatSpecifier.class)
    static final class FormatSpecifierPatch {
        private static final String SELF = "java/util/Formatter$FormatSpecifier.";
        private static final String UNUSED = "Most programs have no format with this conversion.";

        @Alias
        native void printDateTime(Formatter formatter, Object argument, Locale locale) throws IOException;

        @Alias native void printFloat(Formatter formatter, Object argument, Locale locale) throws IOException;

        @Alias native String hexDouble(double value, int precision);

        @Redirect(call = SELF + "printDateTime", why = UNUSED)
        static void printDateTimeIfUsed(FormatSpecifierPatch self, Formatter formatter, Object argument,
                Locale locale) throws IOException {
            if (!Conversions.dates && !Intrinsics.isBuildTime()) {
                throw new ClosedGateError();
            }
            self.printDateTime(formatter, argument, locale);
        }

        @Redirect(call = SELF + "printFloat", why = UNUSED)
        static void printFloatIfUsed(FormatSpecifierPatch self, Formatter formatter, Object argument,
                Locale locale) throws IOException {
            if (!Conversions.floats && !Intrinsics.isBuildTime()) {
                throw new ClosedGateError();
            }
            self.printFloat(formatter, argument, locale);
        }

        @Redirect(call = SELF + "hexDouble", why = UNUSED)
        static String hexDoubleIfUsed(FormatSpecifierPatch self, double value, int precision) {
            if (!Conversions.hexFloats && !Intrinsics.isBuildTime()) {
                throw new ClosedGateError();
            }
            return self.hexDouble(value, precision);
        }

        @Original("localizedMagnitude")
        native StringBuilder localizeThroughProviders(Formatter formatter, StringBuilder out,
                CharSequence number, int start, int flags, int width, Locale locale);

        @Replace("The JDK makes a DecimalFormat to learn the size of a group.")
        StringBuilder localizedMagnitude(Formatter formatter, StringBuilder out, CharSequence number,
                int start, int flags, int width, Locale locale) {
            if (Adapters.HAS_INSTALLED_PROVIDERS) {
                return localizeThroughProviders(formatter, out, number, start, flags, width, locale);
            }
            NumberSymbols symbols = NumberSymbols.of(locale);
            int group = (flags & Formatter.Flags.GROUP) == 0 ? 0 : symbols.groupSize();
            StringBuilder text = out == null ? new StringBuilder() : out;
            int firstDigit = text.length();
            int point = start;
            while (point < number.length() && number.charAt(point) != '.') {
                point++;
            }
            for (int i = start; i < number.length(); i++) {
                // Under the JDK, groups of one digit get no separators.
                if (group > 1 && i > start && i < point && (point - i) % group == 0) {
                    text.append(symbols.groupingSeparator);
                }
                text.append(i == point ? symbols.decimalSeparator
                                       : (char)(symbols.zero + number.charAt(i) - '0'));
            }
            if ((flags & Formatter.Flags.ZERO_PAD) != 0 && text.length() < width) {
                text.insert(firstDigit, String.valueOf(symbols.zero).repeat(width - text.length()));
            }
            return text;
        }
    }
}
