// A locale that --locales leaves out falls back to the root locale.
// RUN: %app %case | FileCheck --match-full-lines %s
// CHECK: Mar

import java.time.Month;
import java.time.format.TextStyle;
import java.util.Locale;

public class OtherLocale {
    public static void main(String[] args) {
        System.out.println(Month.MARCH.getDisplayName(TextStyle.FULL, Locale.FRANCE));
    }
}
