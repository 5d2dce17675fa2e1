import java.math.BigDecimal;
import java.nio.file.*;
import java.sql.*;
import java.time.LocalDate;
import java.util.Random;
import java.util.StringJoiner;

public class Main {
    static final String URL = "jdbc:h2:./shop";
    static int updates;

    public static String initials(String name) {
        return name.replaceAll("[a-z ]", "");
    }

    public static class Audit implements org.h2.api.Trigger {
        public void fire(Connection c, Object[] before, Object[] after) {
            updates++;
        }
    }

    public static void main(String[] args) throws Exception {
        var random = new Random(3);
        try (Connection c = DriverManager.getConnection(URL); Statement s = c.createStatement()) {
            s.execute("RUNSCRIPT FROM 'schema.sql'");
            c.setAutoCommit(false);
            PreparedStatement insert =
                    c.prepareStatement("INSERT INTO sale(customer, amount, sold, note) VALUES (?, ?, ?, ?)");
            for (int i = 0; i < Integer.parseInt(args[0]); i++) {
                insert.setInt(1, 1 + random.nextInt(100));
                insert.setBigDecimal(2, BigDecimal.valueOf(random.nextInt(100000), 2));
                insert.setObject(3, LocalDate.of(2020, 1, 1).plusDays(random.nextInt(1000)));
                insert.setString(4, "note " + i);
                insert.executeUpdate();
                if (i % 1000 == 999)
                    c.commit();
            }
            s.executeUpdate("UPDATE sale SET amount = amount * 1.1 WHERE MOD(id, 5) = 0");
            c.commit();
            System.out.println(updates + " updated, "
                               + s.executeUpdate("DELETE FROM sale WHERE customer < 10")
                               + " deleted and restored");
            c.rollback();
        }
        try (Connection c = DriverManager.getConnection(URL); Statement s = c.createStatement()) {
            for (String sql : Files.readAllLines(Path.of("queries.sql"))) {
                try {
                    if (s.execute(sql))
                        print(s.getResultSet());
                } catch (SQLException e) {
                    System.out.println(e);
                }
            }
        }
    }

    static void print(ResultSet rows) throws SQLException {
        while (rows.next()) {
            var line = new StringJoiner(" | ");
            for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++)
                line.add(rows.getString(i));
            System.out.println(line);
        }
    }
}
