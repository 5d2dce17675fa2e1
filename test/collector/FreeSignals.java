// The collector leaves SIGXCPU and SIGPWR to the program.
// CHECK:      handled SIGXCPU
// CHECK-NEXT: handled SIGPWR

import java.util.concurrent.SynchronousQueue;
import sun.misc.Signal;

public class FreeSignals {
    public static void main(String[] args) throws InterruptedException {
        SynchronousQueue<Signal> handled = new SynchronousQueue<>();
        for (String name : new String[] {"XCPU", "PWR"}) {
            Signal.handle(new Signal(name), signal -> {
                while (!handled.offer(signal)) Thread.yield();
            });
            System.gc();
            Signal.raise(new Signal(name));
            System.out.println("handled " + handled.take());
        }
    }
}
