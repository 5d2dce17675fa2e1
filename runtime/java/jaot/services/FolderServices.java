package jaot.services;

import jaot.reflect.LeftOutError;
import jaot.resources.Archive;
import jaot.resources.Archives;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The providers of a service, where a folder that is read at run time may list some. Such a list can name any
 * subtype of the service on the class path, so all of them are kept.
 */
final class FolderServices<S> {
    private static final String LISTS = "META-INF/services/";

    private final Class<S> service;
    private final List<ServiceProvider<S>> inModules;
    /** As Services.readProviderLists gives them, without those of the folders. */
    private final Object[] embeddedLists;
    /** By class name. The value is null for a class that a list names in vain. */
    private final Map<String, ServiceProvider<S>> candidates = new HashMap<>();

    /** Runs at build time. */
    FolderServices(Class<S> service) {
        this.service = service;
        inModules = Services.findInModules(service);
        embeddedLists = Services.readProviderLists(service.getName());
        Set<String> names = new HashSet<>(Arrays.asList(subtypesOf(service)));
        for (Archive entry : Archives.ClassPath.ALL) {
            int index = 2 * entry.position;
            if (embeddedLists[index + 1] instanceof byte[] list) {
                Services.parseList(service, "", list, names, new ArrayList<>());
            }
            if (entry.onDisk != null) {
                embeddedLists[index] = embeddedLists[index + 1] = null;
            }
        }
        for (String name : names) {
            candidates.put(name, Services.findOnClassPath(service, name));
        }
    }

    static boolean isListed(Class<?> service) {
        return isOnDisk(LISTS + service.getName());
    }

    ServiceProvider<?>[] read() {
        List<ServiceProvider<S>> found = new ArrayList<>(inModules);
        Set<String> seen = new HashSet<>();
        for (Archive entry : Archives.ClassPath.ALL) {
            URL onDisk = entry.findOnDisk(LISTS + service.getName());
            if (onDisk != null) {
                try (InputStream list = onDisk.openStream()) {
                    addListed(onDisk.toString(), list.readAllBytes(), seen, found);
                } catch (IOException unreadable) {
                    found.add(new ServiceProvider<>(service, "Error accessing configuration file"));
                }
            } else if (embeddedLists[2 * entry.position] instanceof String jar) {
                addListed(Services.placeOf(service, jar), (byte[])embeddedLists[2 * entry.position + 1], seen,
                        found);
            }
        }
        return found.toArray(new ServiceProvider<?>[0]);
    }

    private void addListed(String place, byte[] list, Set<String> seen, List<ServiceProvider<S>> found) {
        for (String name : Services.parseList(service, place, list, seen, found)) {
            if (candidates.get(name) != null) {
                found.add(candidates.get(name));
            } else if (!candidates.containsKey(name)) {
                if (isOnDisk(name.replace('.', '/') + ".class")) {
                    throw new LeftOutError("the provider " + name + ", which came after the build,");
                }
                found.add(new ServiceProvider<>(service, "Provider " + name + " not found"));
            }
        }
    }

    private static boolean isOnDisk(String file) {
        for (Archive entry : Archives.ClassPath.ALL) {
            if (entry.findOnDisk(file) != null) {
                return true;
            }
        }
        return false;
    }

    /** Exists only at build time. Gives binary names. */
    private static native String[] subtypesOf(Class<?> service);
}
