// A virtual thread that waits for a socket leaves its carrier to others.
// OPTIONS: -Djdk.virtualThreadScheduler.parallelism=1 -Djdk.virtualThreadScheduler.maxPoolSize=1
// ALSO: -Djdk.pollerMode=1
// CHECK: answers: [1, 2, 3, 4, 5]

import module java.base;

class VirtualThreadsWait {
    static void main(String[] args) throws Exception {
        try (var server = new ServerSocket(0, 9, Loopback.HOST); var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<Integer>> answers = new ArrayList<>();
            for (int i = 0; i < 5; i++) {
                int question = i;
                threads.submit(() -> {
                    try (Socket peer = server.accept()) {
                        peer.getOutputStream().write(peer.getInputStream().read() + 1);
                    }
                    return null;
                });
                answers.add(threads.submit(() -> {
                    try (var client = new Socket(Loopback.HOST, server.getLocalPort())) {
                        client.getOutputStream().write(question);
                        return client.getInputStream().read();
                    }
                }));
            }
            threads.close();
            Probe.show("answers", () -> answers.stream().map(Future::resultNow).toList());
        }
    }
}
