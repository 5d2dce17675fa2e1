package example;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;

@Entity
public class Note {
    /** The length that JPA gives a column of text. */
    static final int MAX_LENGTH = 255;

    @Id @GeneratedValue private Long id;
    private String text;

    protected Note() {}

    Note(String text) {
        this.text = text;
    }

    public Long getId() {
        return id;
    }

    public String getText() {
        return text;
    }
}
