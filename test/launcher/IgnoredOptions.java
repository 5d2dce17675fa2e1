// An option whose effect an executable lacks is ignored with a warning. One that only tunes HotSpot gets none.
// RUN: %app -J-esa -J-ea:java.util... -J-Djdk.charset.GB18030=2000 -J-Dpath.separator=, -XX:OnOutOfMemoryError=true \
// RUN:   -J--illegal-native-access=deny -J--sun-misc-unsafe-memory-access=deny -J--sun-misc-unsafe-memory-access=allow -J-Xrs \
// RUN:   -J-dsa -J-ea:javalin... -J-Dpath.separator=: -J-Djdk.tracePinnedThreads=full -XX:+UseG1GC -J-Xshare:off %case 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=Warning

// CHECK:      Warning: ignoring '-esa' in the command line: the JDK's own assertions are compiled out
// CHECK-NEXT: Warning: ignoring '-ea:java.util...'
// CHECK-NEXT: Warning: ignoring '-Djdk.charset.GB18030=2000' in the command line: the JDK read this property during the build
// CHECK-NEXT: Warning: ignoring '-Dpath.separator=,'
// CHECK-NEXT: Warning: ignoring '-XX:OnOutOfMemoryError=true'
// CHECK-NEXT: Warning: ignoring '--illegal-native-access=deny'
// CHECK-NEXT: Warning: ignoring '--sun-misc-unsafe-memory-access=deny'
// CHECK-NEXT: Warning: ignoring '-Xrs'
// CHECK-NEXT: []

public class IgnoredOptions {
    public static void main(String[] args) {
        Given.printWords(args);
    }
}
