// The options for the heap's sizes and for the number of processors.
// RUN: %app -Xmx64m -Xms32m -XX:ActiveProcessorCount=7 %case > sizes
// RUN: env JAVA_TOOL_OPTIONS='-XX:MaxRAM=1g -XX:MaxRAMPercentage=75.0' %app %case >> sizes
// RUN: %app -XX:MaxRAM=100m -XX:InitialRAMPercentage=20 %case >> sizes
// RUN: FileCheck %s < sizes

// CHECK: limit 64, size 32, processors 7
// CHECK: limit 768,
// CHECK: limit 50, size 20,

public class MemoryOptions {
    public static void main(String[] args) {
        Given.printMemory();
    }
}
