package example;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** Keeps notes in a database, and serves them as JSON. */
@SpringBootApplication
public class NoteService {
    public static void main(String[] args) {
        SpringApplication.run(NoteService.class, args);
    }
}
