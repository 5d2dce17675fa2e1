// The default serial version of a class depends on whether it has an initialiser, and a stream finds the caller's classes.
// CHECK: read back: Point[x=3]

import module java.base;

class SerialVersions {
    static class Plain implements Serializable {}

    static class Initialised implements Serializable {
        static Object made = new Object();
    }

    static class Heir extends Initialised {}

    record Point(int x) implements Serializable {}

    static void main(String[] args) throws Exception {
        Probe.show("plain", ObjectStreamClass.lookup(Plain.class)::getSerialVersionUID);
        Probe.show("with an initialiser", ObjectStreamClass.lookup(Initialised.class)::getSerialVersionUID);
        Probe.show("with only an inherited one", ObjectStreamClass.lookup(Heir.class)::getSerialVersionUID);
        var bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(new Point(3));
        Probe.show("read back", new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))::readObject);
    }
}
