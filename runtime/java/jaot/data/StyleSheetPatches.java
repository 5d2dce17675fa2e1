package jaot.data;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.Unsupported;

/**
 * The JDK compiles an XSLT style sheet to classes. They could not be defined, so its compiler is left out.
 */
final class StyleSheetPatches {
    private static final String REASON = "thousands of methods would only lead to defineClass";

    private StyleSheetPatches() {}

    static LinkageError refuse() {
        return Unsupported.classDefinition("those that the JDK makes of an XSLT style sheet");
    }

    @Patch(name = "com.sun.org.apache.xalan.internal.xsltc.trax.TransformerFactoryImpl")
    static final class Factory {
        @Replace(REASON)
        Templates newTemplates(Source sheet) {
            throw refuse();
        }

        @Replace(REASON)
        TemplatesHandler newTemplatesHandler() {
            throw refuse();
        }
    }

    @Patch(name = "javax.xml.transform.Source")
    interface Source {}

    @Patch(name = "javax.xml.transform.Templates")
    interface Templates {}

    @Patch(name = "javax.xml.transform.sax.TemplatesHandler")
    interface TemplatesHandler {}
}
