package com.acme.shop;

import jakarta.persistence.*;
import java.time.Instant;

@Entity
public class Customer {
    @Id @GeneratedValue(strategy = GenerationType.IDENTITY) private Long id;
    private String name;
    @Column(unique = true) private String email;
    private Instant created;

    protected Customer() {}

    public Customer(String name, String email, Instant created) {
        this.name = name;
        this.email = email;
        this.created = created;
    }

    public Long getId() {
        return id;
    }
    public String getName() {
        return name;
    }
    public String getEmail() {
        return email;
    }
    public Instant getCreated() {
        return created;
    }
}
