// Reflection lets a class at the private members of its nest, and of no other.
// CHECK: nest mate: 5
// CHECK: stranger: java.lang.IllegalAccessException

import module java.base;

class NestAccess {
    static class Mate {
        private static int secret = 5;
    }

    static void main(String[] args) throws Exception {
        Probe.show("nest mate", () -> Mate.class.getDeclaredField("secret").get(null));
        Probe.show("stranger", () -> String.class.getDeclaredField("value").get("text"));
    }
}
