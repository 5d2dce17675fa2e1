package jaot.resources;

import jaot.reflect.LeftOutError;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.util.Optional;
import java.util.stream.Stream;

/** A module of the application, whose files are in the executable. */
public final class EmbeddedModule extends ModuleReference {
    public EmbeddedModule(ModuleDescriptor descriptor) {
        super(descriptor, null);
    }

    @Override
    public ModuleReader open() throws IOException {
        Archive archive = Archives.ofModule(descriptor().name());
        if (archive == null) {
            throw new LeftOutError("the files of module " + descriptor().name());
        }
        return new Reader(archive);
    }

    private record Reader(Archive archive) implements ModuleReader {
        @Override
        public Optional<URI> find(String name) {
            return archive.has(name) ? Optional.of(URI.create(Resources.urlOf(archive, name).toString()))
                                     : Optional.empty();
        }

        @Override
        public Optional<InputStream> open(String name) {
            return Optional.ofNullable(archive.open(name));
        }

        @Override
        public Stream<String> list() {
            return archive.list();
        }

        @Override
        public void close() {}
    }
}
