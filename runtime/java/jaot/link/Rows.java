package jaot.link;

import jaot.abi.Layout;

/**
 * Finds room for the rows of interfaces of new classes. A whole row for each would take kilobytes, so they
 * overlap, as those of the image do. Each has a start of its own, so an entry of another row never holds the
 * interface that this row would have there.
 */
final class Rows {
    private static final int STARTS_IN_AREA = 1 << 14;
    /** A row is tried only this far back from the last, which bounds the time for each. */
    private static final int SEARCH_WINDOW = 64;

    private static long area;
    private static boolean[] isStartTaken;
    private static boolean[] isEntryTaken;
    private static int last;

    private Rows() {}

    /** Returns the start of a row whose entries for these interfaces are free. */
    static synchronized long allocate(int[] ids) {
        int start = area == 0 ? STARTS_IN_AREA : Math.max(last - SEARCH_WINDOW, 0);
        while (start < STARTS_IN_AREA && !fits(start, ids)) {
            start++;
        }
        if (start == STARTS_IN_AREA) {
            addArea();
            start = 0;
        }
        isStartTaken[start] = true;
        for (int id : ids) {
            isEntryTaken[start + id] = true;
        }
        last = Math.max(last, start);
        return area + start * Layout.ROW_ENTRY_SIZE;
    }

    private static boolean fits(int start, int[] ids) {
        boolean isFree = !isStartTaken[start];
        for (int i = 0; isFree && i < ids.length; i++) {
            isFree = !isEntryTaken[start + ids[i]];
        }
        return isFree;
    }

    private static void addArea() {
        int entries = STARTS_IN_AREA + ImageLinks.interfaceCount();
        boolean[] starts = new boolean[STARTS_IN_AREA];
        boolean[] taken = new boolean[entries];
        area = Arena.allocate(Arena.FOR_GOOD, entries * Layout.ROW_ENTRY_SIZE);
        isStartTaken = starts;
        isEntryTaken = taken;
        last = 0;
    }
}
