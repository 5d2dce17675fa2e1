// Each way of defining a class refuses one whose superclass does not exist. jaot refuses all, with the same kind of error.
// CHECK-COUNT-3: LinkageError

import module java.base;

class RefusedClasses {
    static void refuse(Callable<?> definition) throws Exception {
        try {
            definition.call();
        } catch (LinkageError refusal) {
            System.out.println("LinkageError");
        }
    }

    static void main(String[] args) throws Exception {
        var bytes = new ByteArrayOutputStream();
        var out = new DataOutputStream(bytes);
        // The magic number, version 52, and a pool of four constants: two names, each followed by its class.
        out.write(HexFormat.of().parseHex("cafebabe00000034" + "0005"));
        for (int i = 0; i < 2; i++) {
            out.write(1);
            out.writeUTF(i == 0 ? "Orphan" : "NoSuchParent");
            out.write(new byte[] {7, 0, (byte) (2 * i + 1)});
        }
        // Its flags, itself and its superclass, and no interfaces, fields, methods or attributes.
        out.write(HexFormat.of().parseHex("0020" + "0002" + "0004" + "0000".repeat(4)));
        byte[] file = bytes.toByteArray();
        var loader = new ClassLoader() {
            Class<?> define(ByteBuffer buffer) {
                return defineClass("Orphan", buffer, null);
            }

            Class<?> loaded(String name) {
                return findLoadedClass(name);
            }
        };
        refuse(() -> loader.define(ByteBuffer.wrap(file)));
        refuse(() -> loader.define(ByteBuffer.allocateDirect(file.length).put(file).flip()));
        refuse(() -> MethodHandles.lookup().defineClass(file));
        Probe.show("loaded", () -> loader.loaded("Orphan"));
    }
}
