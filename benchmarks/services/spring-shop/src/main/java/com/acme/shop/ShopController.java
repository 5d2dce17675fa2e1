package com.acme.shop;

import jakarta.validation.Valid;
import jakarta.validation.constraints.*;
import java.math.BigDecimal;
import java.time.Clock;
import java.util.*;
import org.springframework.data.domain.Pageable;
import org.springframework.http.*;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.*;

@RestController
@RequestMapping("/api")
public class ShopController {
    record NewCustomer(@NotBlank @Size(max = 20) String name, @NotNull @Email String email) {}
    record NewPurchase(long customer, @NotBlank String item, @DecimalMin("0.01") BigDecimal price) {}

    private final CustomerRepository customers;
    private final PurchaseService purchases;
    private final Clock clock;

    ShopController(CustomerRepository customers, PurchaseService purchases, Clock clock) {
        this.customers = customers;
        this.purchases = purchases;
        this.clock = clock;
    }

    @GetMapping("/customers/{id}")
    Customer customer(@PathVariable long id) {
        return customers.findById(id).orElseThrow();
    }

    @GetMapping("/customers")
    List<CustomerRepository.NameOnly> names(@RequestParam String domain) {
        return customers.findByEmailEndingWithOrderByName(domain);
    }

    @PostMapping("/customers")
    @ResponseStatus(HttpStatus.CREATED)
    Customer add(@Valid @RequestBody NewCustomer c) {
        return customers.save(new Customer(c.name(), c.email(), clock.instant()));
    }

    @PostMapping("/purchases")
    PurchaseService.View buy(@Valid @RequestBody NewPurchase p) {
        return purchases.buy(p.customer(), p.item(), p.price());
    }

    @PutMapping("/purchases/{id}/ship")
    PurchaseService.View ship(@PathVariable long id) {
        return purchases.ship(id);
    }

    @GetMapping("/purchases")
    List<PurchaseService.View> list(@RequestParam Purchase.Status status, Pageable page) {
        return purchases.list(status, page);
    }

    @RestControllerAdvice
    static class Errors {
        @ExceptionHandler
        ProblemDetail missing(NoSuchElementException e) {
            return ProblemDetail.forStatus(404);
        }

        @ExceptionHandler
        ProblemDetail conflict(IllegalStateException e) {
            return ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, e.getMessage());
        }

        @ExceptionHandler
        ResponseEntity<Map<String, String>> invalid(MethodArgumentNotValidException e) {
            Map<String, String> errors = new TreeMap<>();
            e.getFieldErrors().forEach(f -> errors.put(f.getField(), f.getDefaultMessage()));
            return ResponseEntity.badRequest().body(errors);
        }
    }
}
