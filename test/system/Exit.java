// System.exit runs the hooks and ends the process with the low byte of its status, although other threads live.
// STATUS: 7
// CHECK: hook

import module java.base;

class Exit {
    static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        new Thread(new Semaphore(0)::acquireUninterruptibly).start();
        System.exit(256 + 7);
    }
}
