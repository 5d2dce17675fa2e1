import com.fasterxml.jackson.annotation.*;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.File;
import java.math.BigDecimal;
import java.util.*;

public class Main {
    enum State { NEW, @JsonProperty("in-transit") IN_TRANSIT }
    record Line(String sku, int count, BigDecimal price) {}
    record Page<T>(int number, List<T> items) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Card.class, name = "card")
        , @JsonSubTypes.Type(value = Voucher.class, name = "voucher")
    })
    sealed interface Payment {}
    record Card(String last4) implements Payment {}
    record Voucher(long cents, byte[] code) implements Payment {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
    interface Note {}
    /** Named only in the input. */
    static class GiftNote implements Note {
        public String text;
    }

    static class Customer {
        private final String name;
        private UUID key;
        @JsonProperty private double[] ratings;
        @JsonCreator
        Customer(@JsonProperty("name") String name) {
            this.name = name;
        }
        public String getName() {
            return name;
        }
        public UUID getKey() {
            return key;
        }
        public void setKey(UUID key) {
            this.key = key;
        }
    }

    static class Order {
        @JsonProperty("order_id") private long id;
        @JsonFormat(pattern = "yyyy-MM-dd HH:mm") public Date placed;
        public State state;
        public Customer customer;
        public List<Line> lines;
        public Payment[] payments;
        public Note note;
        private final Map<String, Object> rest = new TreeMap<>();
        @JsonAnySetter
        void put(String key, Object value) {
            rest.put(key, value);
        }
        @JsonAnyGetter
        Map<String, Object> rest() {
            return rest;
        }
    }

    public static void main(String[] args) throws Exception {
        ObjectMapper mapper = JsonMapper.builder()
                                      .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
                                      .findAndAddModules()
                                      .build();
        Order order = mapper.readValue(new File(args[0]), Order.class);
        System.out.println(mapper.writerWithDefaultPrettyPrinter().writeValueAsString(order));
        System.out.println(order.lines + " " + mapper.valueToTree(order).at("/extras/floors/1"));
        for (String bad : List.of("{\"state\": \"lost\"}", "{\"lines\": [{\"count\": \"x\"}]}",
                     "{\"payments\": [{\"kind\": \"cash\"}]}", "{\"a\": [1,}")) {
            try {
                mapper.readValue(bad, Order.class);
            } catch (JsonProcessingException e) {
                System.out.println(e);
            }
        }
        if (args.length == 1)
            return;
        var page = new Page<>(0, Collections.nCopies(500, order));
        int hash = 0;
        for (int round = 0; round < Integer.parseInt(args[1]); round++) {
            byte[] json = mapper.writeValueAsBytes(page);
            page = mapper.readValue(json, new TypeReference<Page<Order>>() {});
            page.items()
                    .get(round % 500)
                    .lines.add(new Line("R-" + round, round, BigDecimal.valueOf(round, 2)));
            hash = hash * 31 + Arrays.hashCode(json) + mapper.readTree(json).findValues("sku").size();
        }
        System.out.println(hash);
    }
}
