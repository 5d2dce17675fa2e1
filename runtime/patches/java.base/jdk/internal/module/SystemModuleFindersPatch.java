package jdk.internal.module;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.LeftOutError;
import jaot.resources.Archive;
import jaot.resources.Archives;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

@Patch(SystemModuleFinders.class)
final class SystemModuleFindersPatch {
    @Replace("looks for the JDK's image on disk")
    public static ModuleFinder ofSystem() {
        return BuildTimeFinder.FINDER;
    }

    static final class BuildTimeFinder {
        static final ModuleFinder FINDER = SystemModuleFinders.of(SystemModuleFinders.allSystemModules());
    }

    /** Reads a module of the JDK from the executable. */
    @Patch(name = "jdk.internal.module.SystemModuleFinders$SystemModuleReader")
    static final class SystemModuleReaderPatch {
        @Alias private String module;
        @Alias private volatile boolean closed;

        private Archive openArchive() throws IOException {
            if (closed) {
                throw new IOException("ModuleReader is closed");
            }
            Archive archive = Archives.ofSystemModule(module);
            if (archive == null) {
                throw new LeftOutError("the files of module " + module);
            }
            return archive;
        }

        @Replace("reads the JDK's image")
        private boolean containsImageLocation(String name) throws IOException {
            return openArchive().has(Objects.requireNonNull(name));
        }

        @Replace("reads the JDK's image")
        public Optional<ByteBuffer> read(String name) throws IOException {
            byte[] contents = openArchive().read(Objects.requireNonNull(name));
            return contents == null ? Optional.empty() : Optional.of(ByteBuffer.wrap(contents));
        }

        @Replace("the buffers are not pooled")
        public void release(ByteBuffer buffer) {
            Objects.requireNonNull(buffer);
        }

        @Replace("reads the JDK's image")
        public Stream<String> list() throws IOException {
            return openArchive().list();
        }
    }
}
