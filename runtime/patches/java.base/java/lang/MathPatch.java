package java.lang;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

/**
 * The JDK's code for these is StrictMath's, which HotSpot doesn't run either. Both HotSpot's routines and
 * glibc's round correctly nearly always, so they agree more often than with StrictMath.
 */
@Patch(Math.class)
final class MathPatch {
    @Replace(FASTER)
    static double exp(double x) {
        return isBuildTime() ? StrictMath.exp(x) : expInC(x);
    }

    @Replace(FASTER)
    static double log(double x) {
        return isBuildTime() ? StrictMath.log(x) : logInC(x);
    }

    @Replace(FASTER)
    static double pow(double base, double exponent) {
        if (exponent == 2) {
            return base * base;
        }
        // HotSpot takes the root, which is rounded correctly. glibc's pow is sometimes a bit off.
        if (exponent == 0.5 && base > 0) {
            return Math.sqrt(base);
        }
        // C gives NaN where the base is a signalling NaN.
        if (exponent == 0) {
            return 1;
        }
        // C gives 1 where the base is 1 or -1 and the exponent is not finite.
        if (Math.abs(base) == 1 && !Double.isFinite(exponent)) {
            return Double.NaN;
        }
        return isBuildTime() ? StrictMath.pow(base, exponent) : powInC(base, exponent);
    }

    @Replace(FASTER)
    static double sin(double x) {
        return isBuildTime() ? StrictMath.sin(x) : sinInC(x);
    }

    @Replace(FASTER)
    static double cos(double x) {
        return isBuildTime() ? StrictMath.cos(x) : cosInC(x);
    }

    @Replace(FASTER)
    static double tan(double x) {
        return isBuildTime() ? StrictMath.tan(x) : tanInC(x);
    }

    @CFunction("exp") private static native double expInC(double x);

    @CFunction("log") private static native double logInC(double x);

    @CFunction("pow") private static native double powInC(double base, double exponent);

    @CFunction("sin") private static native double sinInC(double x);

    @CFunction("cos") private static native double cosInC(double x);

    @CFunction("tan") private static native double tanInC(double x);
}
