package example;

import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
@RequestMapping("/notes")
class NoteController {
    record Draft(String text) {}

    private final Notes notes;

    NoteController(Notes notes) {
        this.notes = notes;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Note add(@RequestBody Draft draft) {
        if (draft.text() == null || draft.text().length() > Note.MAX_LENGTH) {
            throw new ResponseStatusException(
                    HttpStatus.BAD_REQUEST, "give a text of up to " + Note.MAX_LENGTH + " characters");
        }
        return notes.save(new Note(draft.text()));
    }

    @GetMapping
    List<Note> search(@RequestParam(defaultValue = "") String containing) {
        return notes.findByTextContainingIgnoreCaseOrderById(containing);
    }

    @GetMapping("/{id}")
    Note get(@PathVariable long id) {
        return notes.findById(id).orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND));
    }
}
