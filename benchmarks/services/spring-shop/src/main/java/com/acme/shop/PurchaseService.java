package com.acme.shop;

import java.math.BigDecimal;
import java.util.List;
import org.springframework.data.domain.Pageable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@Transactional
public class PurchaseService {
    public record View(long id, String customer, String item, BigDecimal price, Purchase.Status status) {
        static View of(Purchase p) {
            return new View(p.getId(), p.getCustomer().getName(), p.getItem(), p.getPrice(), p.getStatus());
        }
    }

    private final CustomerRepository customers;
    private final PurchaseRepository purchases;
    private final ShopProperties properties;

    public PurchaseService(
            CustomerRepository customers, PurchaseRepository purchases, ShopProperties properties) {
        this.customers = customers;
        this.purchases = purchases;
        this.properties = properties;
    }

    public View buy(long customer, String item, BigDecimal price) {
        Purchase p = purchases.save(new Purchase(customers.findById(customer).orElseThrow(), item, price));
        if (purchases.totalOf(customer).compareTo(properties.creditLimit()) > 0)
            throw new IllegalStateException("over the credit limit");
        return View.of(p);
    }

    public View ship(long id) {
        Purchase p = purchases.findById(id).orElseThrow();
        p.ship();
        return View.of(p);
    }

    @Transactional(readOnly = true)
    public List<View> list(Purchase.Status status, Pageable page) {
        return purchases.findByStatus(status, page).map(View::of).getContent();
    }
}
