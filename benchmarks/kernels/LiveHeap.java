import java.util.SplittableRandom;

/** A table of accounts that stays alive while its entries are replaced: the cost of tracing. */
public class LiveHeap {
    record Payment(long amount, int payer, Payment earlier) {}

    static final class Account {
        final String name;
        final int[] totals = new int[6];
        Payment latest;
        int payments;

        Account(int number) {
            name = "account-" + number;
        }

        void receive(long amount, int payer) {
            latest = new Payment(amount, payer, ++payments % 4 == 0 ? null : latest);
            totals[payer % totals.length] += (int)amount;
        }

        long digest() {
            long sum = name.hashCode();
            for (Payment p = latest; p != null; p = p.earlier()) {
                sum = sum * 31 + p.amount() + p.payer();
            }
            for (int total : totals) {
                sum = sum * 7 + total;
            }
            return sum;
        }
    }

    public static void main(String[] args) {
        int size = Integer.parseInt(args[0]);
        int steps = Integer.parseInt(args[1]);
        Account[] accounts = new Account[size];
        for (int i = 0; i < size; i++) {
            accounts[i] = new Account(i);
        }
        SplittableRandom random = new SplittableRandom(steps);
        long closed = 0;
        for (int step = 0; step < steps; step++) {
            int slot = (step + random.nextInt(64)) % size;
            if (step % 3 == 0) {
                closed = closed * 3 + accounts[slot].digest();
                accounts[slot] = new Account(size + step);
            }
            for (int i = 0; i < 6; i++) {
                accounts[(slot + i) % size].receive(random.nextInt(10_000), step);
            }
        }
        long open = 0;
        for (Account account : accounts) {
            open = open * 3 + account.digest();
        }
        System.out.println("closed " + closed);
        System.out.println("open " + open);
    }
}
