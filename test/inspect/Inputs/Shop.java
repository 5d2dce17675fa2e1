package shop;

public class Shop {
    static final int[] TABLE = new int[5000];

    private int stock = 3;

    static int price(String name, int[] table) {
        return table[name.length()]++;
    }

    public static void main(String[] args) throws Exception {
        System.out.println(price("tea", TABLE) + " " + Shop.class.getDeclaredField("stock").get(new Shop()));
        Shop.class.getResourceAsStream(args[0]).transferTo(System.out);
    }
}
