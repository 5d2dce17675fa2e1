// A var handle views bytes as wider numbers, in either order.
// CHECK: views: 1 1027

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

public class ByteViews {
    public static void main(String[] args) {
        VarHandle view = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
        VarHandle buffer = MethodHandles.byteBufferViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
        byte[] bytes = new byte[6];
        view.set(bytes, 1, 0x01020304);
        System.out.println("views: " + bytes[1] + " " + (short) buffer.get(ByteBuffer.wrap(bytes), 3));
        Probe.attempt("atomic view", () -> view.getAndAdd(bytes, 0, 1));
    }
}
