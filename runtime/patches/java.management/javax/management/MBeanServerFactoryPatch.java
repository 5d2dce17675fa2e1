package javax.management;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(MBeanServerFactory.class)
final class MBeanServerFactoryPatch {
    @Replace("The analysis can't follow the default class to its constructor.")
    static MBeanServerBuilder newBuilder(Class<?> type) {
        return type == MBeanServerBuilder.class ? new MBeanServerBuilder() : newOtherBuilder(type);
    }

    @Original("newBuilder") static native MBeanServerBuilder newOtherBuilder(Class<?> type);
}
