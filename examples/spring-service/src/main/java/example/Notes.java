package example;

import java.util.List;
import org.springframework.data.repository.CrudRepository;

/** Spring Data makes the queries from the names of the methods. */
public interface Notes extends CrudRepository<Note, Long> {
    List<Note> findByTextContainingIgnoreCaseOrderById(String part);
}
