package com.acme.ledger;

import java.math.BigDecimal;
import java.sql.*;
import java.time.OffsetDateTime;
import java.util.*;
import javax.sql.DataSource;

public class Accounts {
    public record Account(UUID id, String name, BigDecimal balance, OffsetDateTime opened, List<String> tags,
            String extra) {}
    public record Transfer(String from, String to, BigDecimal amount) {}

    private final DataSource db;

    public Accounts(DataSource db) throws SQLException {
        this.db = db;
        try (Connection c = db.getConnection(); Statement s = c.createStatement()) {
            s.execute("drop table if exists account");
            s.execute("create table account (id uuid primary key, name text unique, balance numeric(12,2) "
                      + "check (balance >= 0),"
                      + " opened timestamptz, tags text[], extra jsonb)");
        }
    }

    public Account add(Account a) throws SQLException {
        try (Connection c = db.getConnection();
                var s = c.prepareStatement("insert into account values (?, ?, ?, ?, ?, ?::jsonb)")) {
            s.setObject(1, UUID.nameUUIDFromBytes(a.name().getBytes()));
            s.setString(2, a.name());
            s.setBigDecimal(3, a.balance());
            s.setObject(4, a.opened());
            s.setArray(5, c.createArrayOf("text", a.tags().toArray()));
            s.setString(6, a.extra());
            s.executeUpdate();
        }
        return find(a.name()).orElseThrow();
    }

    public Optional<Account> find(String name) throws SQLException {
        try (Connection c = db.getConnection();
                var s = c.prepareStatement("select * from account where name = ?")) {
            s.setString(1, name);
            ResultSet r = s.executeQuery();
            if (!r.next())
                return Optional.empty();
            return Optional.of(new Account(r.getObject(1, UUID.class), r.getString(2), r.getBigDecimal(3),
                    r.getObject(4, OffsetDateTime.class), List.of((String[])r.getArray(5).getArray()),
                    r.getObject(6).toString()));
        }
    }

    public void transfer(Transfer t) throws SQLException {
        try (Connection c = db.getConnection();
                var s = c.prepareStatement("update account set balance = balance + ? where name = ?")) {
            c.setAutoCommit(false);
            s.setBigDecimal(1, t.amount());
            s.setString(2, t.to());
            s.addBatch();
            s.setBigDecimal(1, t.amount().negate());
            s.setString(2, t.from());
            s.addBatch();
            s.executeBatch();
            c.commit();
        }
    }
}
