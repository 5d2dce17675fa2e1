package demo;
import com.google.gson.*;
import java.util.*;

public class Round {
    record Item(String name, int count, double price) {}
    static class Order {
        String id;
        List<Item> items;
        Map<String, String> tags;
    }

    public static void main(String[] args) {
        Gson gson = new GsonBuilder().setPrettyPrinting().create();
        Order order = gson.fromJson("""
            {"id": "a1", "items": [{"name": "tea", "count": 2, "price": 3.5}], "tags": {"rush": "yes"}}""", Order.class);
        order.items.add(new Item("milk", 1, 0.99));
        System.out.println(gson.toJson(order));
    }
}
