package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.text.Ascii;

@Patch(Boolean.class)
final class BooleanPatch {
    /** No other character has one of the letters of "true" as its upper or lower case. */
    @Redirect(call = "java/lang/String.equalsIgnoreCase",
            why = "It would bring Unicode's tables into every program.")
    static boolean
    isWord(String word, String text) {
        return text != null && text.length() == word.length() && Ascii.toLowerCase(text).equals(word);
    }
}
