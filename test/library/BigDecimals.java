// BigDecimal divides, rounds and prints as under java, and refuses what has no exact result.

import module java.base;

class BigDecimals {
    static BigDecimal arctanOfInverse(int x, MathContext context) {
        BigDecimal power = BigDecimal.ONE.divide(BigDecimal.valueOf(x), context);
        BigDecimal sum = BigDecimal.ZERO;
        for (int n = 1; n < 200; n += 2) {
            sum = sum.add(power.divide(BigDecimal.valueOf(n), context), context);
            power = power.divide(BigDecimal.valueOf(-x * x), context);
        }
        return sum;
    }

    static void main(String[] args) throws Exception {
        BigInteger prime = BigInteger.TWO.pow(521).subtract(BigInteger.ONE);
        MathContext context = new MathContext(90);
        Values.show("pi", arctanOfInverse(5, context).multiply(BigDecimal.valueOf(16))
                .subtract(arctanOfInverse(239, context).multiply(BigDecimal.valueOf(4))).round(new MathContext(80)));
        Values.show("root", BigDecimal.TWO.sqrt(MathContext.DECIMAL128));
        for (RoundingMode mode : RoundingMode.values()) {
            try {
                Values.show(mode.name(), new BigDecimal("2.5").setScale(0, mode), new BigDecimal("-3.55").setScale(1, mode));
            } catch (ArithmeticException e) {
                Values.show(mode.name(), e);
            }
        }
        BigDecimal large = new BigDecimal("1.2300E+7");
        Values.show("forms", new BigDecimal(0.1), BigDecimal.valueOf(0.1), large, large.toPlainString(),
                large.toEngineeringString(), large.stripTrailingZeros(), String.format("%,.2f", large));
        Values.show("past long", BigDecimal.valueOf(Long.MAX_VALUE).add(BigDecimal.ONE),
                BigDecimal.valueOf(Long.MIN_VALUE).negate(), BigDecimal.valueOf(Long.MAX_VALUE, 3).pow(2));
        Runnable[] faults = {() -> BigDecimal.ONE.divide(new BigDecimal(3)), () -> prime.longValueExact(),
            () -> prime.divide(BigInteger.ZERO), () -> new BigDecimal("1e"), () -> BigInteger.TWO.modInverse(BigInteger.TEN)};
        for (Runnable fault : faults) {
            try {
                fault.run();
            } catch (RuntimeException e) {
                Values.show("fault", e);
            }
        }
    }
}
