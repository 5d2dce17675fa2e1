import java.sql.*;
import java.util.Arrays;
import java.util.Random;
import java.util.StringJoiner;
import org.sqlite.*;

public class Main {
    static long changes;

    public static void main(String[] args) throws Exception {
        try (Connection c = DriverManager.getConnection("jdbc:sqlite:readings.db");
                Statement s = c.createStatement()) {
            extend(c);
            s.execute("PRAGMA synchronous = OFF");
            s.execute("CREATE TABLE reading(id INTEGER PRIMARY KEY, station TEXT NOT NULL, value REAL, raw "
                      + "BLOB)");
            c.setAutoCommit(false);
            var random = new Random(4);
            try (PreparedStatement insert = c.prepareStatement("INSERT INTO reading VALUES (?, ?, ?, ?)")) {
                for (int i = 0; i < Integer.parseInt(args[0]); i++) {
                    byte[] raw = new byte[1 + i % 24];
                    random.nextBytes(raw);
                    insert.setLong(1, i);
                    insert.setString(2, "Troms\u00f8-" + random.nextInt(120));
                    insert.setDouble(3, random.nextInt(4000) / 8.0);
                    insert.setBytes(4, raw);
                    insert.executeUpdate();
                }
            }
            c.commit();
            int hash = 0;
            for (ResultSet r = s.executeQuery("SELECT * FROM reading"); r.next();) {
                hash = hash * 31 + r.getString("station").hashCode() + Double.hashCode(r.getDouble(3))
                       + Arrays.hashCode(r.getBytes(4));
            }
            System.out.println(changes + " changes, hash " + hash);
            for (String sql : new String[] {"SELECT reversed(station) s, count(*), spread(value) FROM "
                                                    + "reading GROUP BY s ORDER BY s LIMIT 4",
                         "SELECT DISTINCT station FROM reading ORDER BY station COLLATE by_length DESC LIMIT "
                                 + "3",
                         "SELECT id, sum(value) OVER (ORDER BY id), hex(raw) FROM reading WHERE id < 3",
                         "SELECT reversed(NULL)", "SELECT * FROM nowhere",
                         "INSERT INTO reading(id, station) VALUES (1, 'again')"}) {
                try {
                    if (s.execute(sql))
                        print(s.getResultSet());
                } catch (SQLiteException e) {
                    System.out.println(e.getResultCode().name() + ": " + e.getMessage());
                }
            }
        }
    }

    static void extend(Connection c) throws SQLException {
        c.unwrap(SQLiteConnection.class).addUpdateListener((type, database, table, row) -> changes++);
        Function.create(c, "reversed", new Function() {
            protected void xFunc() throws SQLException {
                if (value_text(0) == null)
                    throw new SQLException("nothing to reverse");
                result(new StringBuilder(value_text(0)).reverse().toString());
            }
        });
        Function.create(c, "spread", new Function.Aggregate() {
            double low = Double.MAX_VALUE, high;
            protected void xStep() throws SQLException {
                low = Math.min(low, value_double(0));
                high = Math.max(high, value_double(0));
            }
            protected void xFinal() throws SQLException {
                result(high - low);
            }
        });
        Collation.create(c, "by_length", new Collation() {
            protected int xCompare(String a, String b) {
                return a.length() != b.length() ? a.length() - b.length() : a.compareTo(b);
            }
        });
    }

    static void print(ResultSet rows) throws SQLException {
        while (rows.next()) {
            var line = new StringJoiner(" | ");
            for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++)
                line.add(String.valueOf(rows.getObject(i)));
            System.out.println(line);
        }
    }
}
