// BigInteger agrees with java at sizes that reach each algorithm for products and quotients.

import module java.base;

class BigIntegers {
    static void main(String[] args) throws Exception {
        Random random = new Random(7);
        for (int bits : new int[] {31, 64, 65, 700, 3000, 9000, 40_000}) {
            BigInteger a = new BigInteger(bits, random).setBit(bits - 1);
            BigInteger b = new BigInteger(bits, random).setBit(0).negate();
            BigInteger product = a.multiply(b);
            Values.show(bits + " bits", product.hashCode(), product.divide(b).equals(a), a.pow(2).bitCount(),
                    product.shiftRight(37).longValue(), a.xor(b).bitLength(), a.doubleValue(),
                    product.toString().hashCode(), new BigInteger(product.toByteArray()).equals(product));
        }
        BigInteger prime = BigInteger.TWO.pow(521).subtract(BigInteger.ONE);
        BigInteger base = new BigInteger("123456789abcdefghijklmnop", 36);
        Values.show("modular", base.modPow(prime.shiftRight(3), prime).toString(36), base.modInverse(prime).intValue(),
                base.gcd(BigInteger.TEN.pow(9)), prime.isProbablePrime(20), base.nextProbablePrime(), base.sqrt());
    }
}
