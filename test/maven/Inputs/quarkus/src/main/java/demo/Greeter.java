package demo;

import jakarta.validation.constraints.Size;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.inject.ConfigProperty;

@Path("/greet")
public class Greeter {
    public record Greeting(String text) {}

    @ConfigProperty(name = "greeting") String greeting;

    @GET
    @Path("/{name}")
    public Greeting greet(@Size(min = 2, max = 20) String name) {
        Logger.getLogger("demo").info("greeting " + name);
        return new Greeting(greeting + ", " + name);
    }
}
