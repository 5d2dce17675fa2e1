package jdk.jfr;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jdk.jfr.internal.JVM;
import jdk.jfr.internal.MetadataRepository;

@Patch(EventType.class)
final class EventTypePatch {
    @Redirect(call = "jdk/jfr/internal/MetadataRepository.getEventType",
            why = "HotSpot adds this to an event's initialiser.")
    static EventType
    registerAndGet(MetadataRepository repository, Class<? extends jdk.internal.event.Event> eventClass) {
        Registered wish = eventClass.getAnnotation(Registered.class);
        if (JVM.getConfiguration(eventClass) == null && (wish == null || wish.value())) {
            repository.register(eventClass);
        }
        return repository.getEventType(eventClass);
    }
}
