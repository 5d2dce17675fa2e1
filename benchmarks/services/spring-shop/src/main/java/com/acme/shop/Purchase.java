package com.acme.shop;

import jakarta.persistence.*;
import java.math.BigDecimal;

@Entity
public class Purchase {
    public enum Status { NEW, SHIPPED }

    @Id @GeneratedValue private Long id;
    @Version private int version;
    @ManyToOne(fetch = FetchType.LAZY, optional = false) private Customer customer;
    private String item;
    private BigDecimal price;
    @Enumerated(EnumType.STRING) private Status status = Status.NEW;

    protected Purchase() {}

    public Purchase(Customer customer, String item, BigDecimal price) {
        this.customer = customer;
        this.item = item;
        this.price = price;
    }

    public Long getId() {
        return id;
    }
    public Customer getCustomer() {
        return customer;
    }
    public String getItem() {
        return item;
    }
    public BigDecimal getPrice() {
        return price;
    }
    public Status getStatus() {
        return status;
    }
    public void ship() {
        status = Status.SHIPPED;
    }
}
