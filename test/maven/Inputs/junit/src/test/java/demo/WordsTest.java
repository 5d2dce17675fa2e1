package demo;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class WordsTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/counts.csv")
    void counts(String text, int count) {
        assertEquals(count, Words.count(text));
    }

    /** The build runs the tests under java first, where this one must pass. */
    @Test
    void failsOnRequest() {
        assertFalse(System.getenv("FAIL") != null && System.getProperty("org.graalvm.nativeimage.kind") != null);
    }

    @Nested
    class WithoutText {
        @Test
        void isRefused() {
            assertThrows(NullPointerException.class, () -> Words.count(null));
        }
    }
}
