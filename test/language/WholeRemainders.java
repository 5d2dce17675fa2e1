// The remainder of whole numbers in floats and doubles keeps the dividend's sign, even at zero.
// CHECK: -6.0 % 3.0 = -0.0
// CHECK: 7.0 % -0.0 = NaN

class WholeRemainders {
    static volatile double[] values = {-6, 7, 3, -0.0, 0, -1, 2.5, 0x1p53, -0x1p53, 0x1p53 + 2, 0x1p63, -0x1p63, 1e300,
        Double.MIN_VALUE, Double.POSITIVE_INFINITY, Double.NaN};

    static void main(String[] args) {
        for (double left : values) {
            for (double right : values) {
                System.out.println(left + " % " + right + " = " + left % right + " " + (float) left % (float) right);
            }
        }
    }
}
