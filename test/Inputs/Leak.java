import java.util.ArrayList;
import java.util.List;

/** Fills the heap through a static field, for the tests of heap dumps. */
public class Leak {
    record Order(int number, double price, String customer, long[] lines) {}

    static final List<Order> ORDERS = new ArrayList<>();
    static int rounds;

    static void takeOrders() {
        for (;; rounds++) {
            ORDERS.add(new Order(ORDERS.size(), 2.5, "Ada " + ORDERS.size(), new long[1000]));
        }
    }

    public static void main(String[] args) {
        int[] local = {314159};
        try {
            takeOrders();
        } catch (OutOfMemoryError full) {
            Order last = ORDERS.getLast();
            ORDERS.clear();
            System.out.println("caught " + (last.number() == rounds - 1) + " " + last.price() + " "
                    + last.customer().isEmpty() + " " + last.lines().length);
        }
        ORDERS.add(new Order(0, 0, java.util.Arrays.toString(local), null));
    }
}
