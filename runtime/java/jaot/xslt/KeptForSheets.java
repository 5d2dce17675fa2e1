package jaot.xslt;

import com.sun.org.apache.xalan.internal.lib.ExsltCommon;
import com.sun.org.apache.xalan.internal.lib.ExsltDatetime;
import com.sun.org.apache.xalan.internal.lib.ExsltMath;
import com.sun.org.apache.xalan.internal.lib.ExsltSets;
import com.sun.org.apache.xalan.internal.lib.ExsltStrings;
import com.sun.org.apache.xalan.internal.lib.Extensions;
import com.sun.org.apache.xalan.internal.xsltc.DOM;
import com.sun.org.apache.xalan.internal.xsltc.StripFilter;
import com.sun.org.apache.xalan.internal.xsltc.compiler.Constants;
import com.sun.org.apache.xalan.internal.xsltc.dom.AbsoluteIterator;
import com.sun.org.apache.xalan.internal.xsltc.dom.AnyNodeCounter;
import com.sun.org.apache.xalan.internal.xsltc.dom.CachedNodeListIterator;
import com.sun.org.apache.xalan.internal.xsltc.dom.CurrentNodeListFilter;
import com.sun.org.apache.xalan.internal.xsltc.dom.CurrentNodeListIterator;
import com.sun.org.apache.xalan.internal.xsltc.dom.DOMAdapter;
import com.sun.org.apache.xalan.internal.xsltc.dom.DupFilterIterator;
import com.sun.org.apache.xalan.internal.xsltc.dom.KeyIndex;
import com.sun.org.apache.xalan.internal.xsltc.dom.LoadDocument;
import com.sun.org.apache.xalan.internal.xsltc.dom.MatchingIterator;
import com.sun.org.apache.xalan.internal.xsltc.dom.MultiDOM;
import com.sun.org.apache.xalan.internal.xsltc.dom.MultipleNodeCounter;
import com.sun.org.apache.xalan.internal.xsltc.dom.NodeCounter;
import com.sun.org.apache.xalan.internal.xsltc.dom.NodeSortRecord;
import com.sun.org.apache.xalan.internal.xsltc.dom.NodeSortRecordFactory;
import com.sun.org.apache.xalan.internal.xsltc.dom.NthIterator;
import com.sun.org.apache.xalan.internal.xsltc.dom.SingleNodeCounter;
import com.sun.org.apache.xalan.internal.xsltc.dom.SingletonIterator;
import com.sun.org.apache.xalan.internal.xsltc.dom.SortingIterator;
import com.sun.org.apache.xalan.internal.xsltc.dom.StepIterator;
import com.sun.org.apache.xalan.internal.xsltc.dom.UnionIterator;
import com.sun.org.apache.xalan.internal.xsltc.runtime.AbstractTranslet;
import com.sun.org.apache.xalan.internal.xsltc.runtime.BasisLibrary;
import com.sun.org.apache.xalan.internal.xsltc.runtime.Node;
import com.sun.org.apache.xalan.internal.xsltc.runtime.StringValueHandler;
import com.sun.org.apache.xml.internal.dtm.DTMAxisIterator;
import com.sun.org.apache.xml.internal.dtm.ref.DTMAxisIteratorBase;
import com.sun.org.apache.xml.internal.serializer.SerializationHandler;
import com.sun.org.apache.xml.internal.serializer.ToXMLStream;
import jaot.reflect.ClassNames;
import jaot.reflect.Keep;
import java.io.StringWriter;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import org.w3c.dom.NodeList;

/** What XSLTC finds by name, and what the code that it emits can use. */
public final class KeptForSheets {
    static {
        keepElements("ApplyImports", "ApplyTemplates", "AttributeSet", "CallTemplate", "Choose", "Comment",
                "Copy", "CopyOf", "DecimalFormatting", "Fallback", "ForEach", "If", "Import", "Include",
                "Key", "Message", "NamespaceAlias", "Number", "Otherwise", "Output", "Param",
                "ProcessingInstruction", "Sort", "Stylesheet", "Template", "Text", "TransletOutput",
                "ValueOf", "Variable", "When", "Whitespace", "WithParam", "XslAttribute", "XslElement");

        keepAllMethods(AbstractTranslet.class, BasisLibrary.class, DOM.class, DTMAxisIterator.class,
                KeyIndex.class, LoadDocument.class, NodeCounter.class, StringValueHandler.class);
        keepMethods(DTMAxisIteratorBase.class, "includeSelf");
        keepMethods(MultiDOM.class, "addDOMAdapter", "removeDOMAdapter");
        keepMethods(UnionIterator.class, "addIterator");
        keepMethods(AnyNodeCounter.class, "getDefaultNodeCounter");
        keepMethods(MultipleNodeCounter.class, "getDefaultNodeCounter");
        keepMethods(SingleNodeCounter.class, "getDefaultNodeCounter");
        keepMethods(SerializationHandler.class, "addAttribute", "addUniqueAttribute", "characters", "comment",
                "endDocument", "endElement", "namespaceAfterStartElement", "processingInstruction",
                "setEncoding", "setEscaping", "setOmitXMLDeclaration", "setWriter", "startDocument",
                "startElement");
        keepConstructors(AbsoluteIterator.class, CachedNodeListIterator.class, CurrentNodeListIterator.class,
                DOMAdapter.class, DupFilterIterator.class, MatchingIterator.class, MultiDOM.class, Node.class,
                NthIterator.class, SingletonIterator.class, SortingIterator.class, StepIterator.class,
                StringValueHandler.class, ToXMLStream.class, UnionIterator.class);
        keepFields(AbstractTranslet.class, AnyNodeCounter.class, MultipleNodeCounter.class, Node.class,
                NodeCounter.class, SingleNodeCounter.class);
        keepNames(CurrentNodeListFilter.class, Locale.class, Module.class, NodeList.class,
                NodeSortRecord.class, NodeSortRecordFactory.class, Object.class, org.w3c.dom.Node.class,
                StripFilter.class);

        keepMethods(Boolean.class, "booleanValue");
        keepMethods(Class.class, "getModule");
        keepMethods(DecimalFormatSymbols.class, "setDecimalSeparator", "setDigit", "setGroupingSeparator",
                "setInfinity", "setMinusSign", "setNaN", "setPatternSeparator", "setPerMill", "setPercent",
                "setZeroDigit");
        keepMethods(Double.class, "doubleValue");
        keepMethods(Integer.class, "intValue", "toString");
        keepMethods(Math.class, "ceil", "floor");
        keepMethods(String.class, "compareTo", "equals", "indexOf", "length", "startsWith", "toCharArray");
        keepMethods(StringBuffer.class, "append", "toString");
        keepMethods(StringWriter.class, "toString");
        keepConstructors(Boolean.class, DecimalFormatSymbols.class, Double.class, Integer.class,
                RuntimeException.class, StringBuffer.class, StringWriter.class);

        for (Class<?> library : new Class<?>[] {ExsltCommon.class, ExsltDatetime.class, ExsltMath.class,
                     ExsltSets.class, ExsltStrings.class}) {
            Keep.whole(library);
        }
        // Its other functions take a context that XSLTC cannot pass.
        keepMethods(Extensions.class, "difference", "distinct", "hasSameNodes", "intersection", "tokenize");
    }

    private KeptForSheets() {}

    public static void keep() {
        try {
            // Keep has no call for one field, but a lookup by constants keeps it.
            Locale.class.getDeclaredField("US");
        } catch (NoSuchFieldException impossible) {
            throw new InternalError(impossible);
        }
    }

    /** The parser makes a node of one of these classes for each element of XSLT. */
    private static void keepElements(String... names) {
        for (String name : names) {
            Class<?> type = ClassNames.findInImage(Constants.COMPILER_PACKAGE + "." + name);
            Keep.byName(type);
            Keep.defaultConstructor(type);
        }
    }

    private static void keepNames(Class<?>... types) {
        for (Class<?> type : types) {
            Keep.byName(type);
        }
    }

    private static void keepMethods(Class<?> type, String... names) {
        Keep.byName(type);
        for (String name : names) {
            Keep.method(type, name);
        }
    }

    private static void keepAllMethods(Class<?>... types) {
        keepNames(types);
        for (Class<?> type : types) {
            Keep.methods(type);
        }
    }

    private static void keepConstructors(Class<?>... types) {
        keepNames(types);
        for (Class<?> type : types) {
            Keep.constructors(type);
        }
    }

    private static void keepFields(Class<?>... types) {
        keepNames(types);
        for (Class<?> type : types) {
            Keep.fields(type);
        }
    }
}
