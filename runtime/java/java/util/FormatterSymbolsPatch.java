package java.util;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.locale.NumberSymbols;

@Patch(Formatter.class)
final class FormatterSymbolsPatch {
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
}
