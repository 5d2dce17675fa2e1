package java.util;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.RunTimeOnly;

/** Keeps the seed of Collections.shuffle out of the image. */
@Patch(Collections.class)
final class CollectionsPatch {
    @Alias @RunTimeOnly static Random r;
}
