package com.acme.shop;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;

public interface CustomerRepository extends JpaRepository<Customer, Long> {
    interface NameOnly {
        String getName();
    }

    List<NameOnly> findByEmailEndingWithOrderByName(String suffix);
}
