package jaot.xslt;

import com.sun.org.apache.xalan.internal.xsltc.DOM;
import com.sun.org.apache.xalan.internal.xsltc.StripFilter;
import com.sun.org.apache.xalan.internal.xsltc.Translet;
import com.sun.org.apache.xalan.internal.xsltc.TransletException;
import com.sun.org.apache.xalan.internal.xsltc.dom.AnyNodeCounter;
import com.sun.org.apache.xalan.internal.xsltc.dom.CurrentNodeListFilter;
import com.sun.org.apache.xalan.internal.xsltc.dom.MultipleNodeCounter;
import com.sun.org.apache.xalan.internal.xsltc.dom.NodeSortRecord;
import com.sun.org.apache.xalan.internal.xsltc.dom.NodeSortRecordFactory;
import com.sun.org.apache.xalan.internal.xsltc.dom.NodeSortRecordFactoryPatch;
import com.sun.org.apache.xalan.internal.xsltc.dom.SingleNodeCounter;
import com.sun.org.apache.xalan.internal.xsltc.runtime.AbstractTranslet;
import com.sun.org.apache.xml.internal.dtm.DTMAxisIterator;
import com.sun.org.apache.xml.internal.serializer.SerializationHandler;

/**
 * An object of an interpreted class, as compiled code sees it. There is a shell for each type that XSLTC
 * extends or implements, which passes the methods that it overrides to the interpreter.
 */
interface Shell {
    String XSLTC = "Lcom/sun/org/apache/xalan/internal/xsltc/";
    String DOM_TYPE = XSLTC + "DOM;";
    String TRANSLET = XSLTC + "runtime/AbstractTranslet;";
    String ITERATOR = "Lcom/sun/org/apache/xml/internal/dtm/DTMAxisIterator;";
    String HANDLER = "Lcom/sun/org/apache/xml/internal/serializer/SerializationHandler;";

    String TRANSFORM = "transform:(" + DOM_TYPE + ITERATOR + HANDLER + ")V";
    String BUILD_KEYS = "buildKeys:(" + DOM_TYPE + ITERATOR + HANDLER + "I)V";
    String STRIP_SPACE = "stripSpace:(" + DOM_TYPE + "II)Z";
    String TEST = "test:(IIII" + TRANSLET + ITERATOR + ")Z";
    String EXTRACT_VALUE = "extractValueFromDOM:(" + DOM_TYPE + "II" + TRANSLET + "I)Ljava/lang/String;";
    String MAKE_RECORD = "makeNodeSortRecord:(II)" + XSLTC + "dom/NodeSortRecord;";
    String MATCHES_COUNT = "matchesCount:(I)Z";
    String MATCHES_FROM = "matchesFrom:(I)Z";

    Instance instance();

    /** The arguments are those of the superclass's constructor. */
    static Shell create(SheetClass type, Class<?> superclass, Object[] arguments) {
        Instance instance = new Instance(type);
        if (superclass == AbstractTranslet.class) {
            return type.interfaces.contains(StripFilter.class.getName()) ? new StrippingMain(instance)
                                                                         : new Main(instance);
        }
        if (superclass == Object.class) {
            return new Plain(instance);
        }
        if (superclass == NodeSortRecord.class) {
            return new SortRecord(instance);
        }
        if (superclass == SingleNodeCounter.class) {
            return new SingleCounter(instance, arguments);
        }
        if (superclass == MultipleNodeCounter.class) {
            return new MultipleCounter(instance, arguments);
        }
        if (superclass == AnyNodeCounter.class) {
            return new AnyCounter(instance, arguments);
        }
        throw new LinkageError("jaot cannot interpret a subclass of " + superclass.getName());
    }

    /** Null if the interpreted class inherits it. */
    default SheetMethod own(String key) {
        return instance().type.method(key);
    }

    class Main extends AbstractTranslet implements Shell {
        private final Instance instance;

        Main(Instance instance) {
            this.instance = instance;
        }

        @Override
        public Instance instance() {
            return instance;
        }

        @Override
        public void transform(DOM document, DTMAxisIterator iterator, SerializationHandler handler) {
            own(TRANSFORM).call(this, document, iterator, handler);
        }

        /** XSLTC leaves this one out too. */
        @Override
        public void transform(DOM document, SerializationHandler[] handlers) {
            throw new AbstractMethodError(instance.type.name + ".transform");
        }

        @Override
        public void buildKeys(
                DOM document, DTMAxisIterator iterator, SerializationHandler handler, int root) {
            SheetMethod method = own(BUILD_KEYS);
            if (method != null) {
                method.call(this, document, iterator, handler, root);
            }
        }

        /** Only the constructor of a sort factory asks, and SortFactory does not use the answer. */
        @Override
        public Class<?> getAuxiliaryClass(String name) {
            return SortRecord.class;
        }
    }

    final class StrippingMain extends Main implements StripFilter {
        StrippingMain(Instance instance) {
            super(instance);
        }

        @Override
        public boolean stripSpace(DOM document, int node, int type) {
            return (Boolean)own(STRIP_SPACE).call(this, document, node, type);
        }
    }

    /** A predicate, or the variables that the parts of a long method share. */
    final class Plain implements Shell, CurrentNodeListFilter {
        private final Instance instance;

        Plain(Instance instance) {
            this.instance = instance;
        }

        @Override
        public Instance instance() {
            return instance;
        }

        @Override
        public boolean test(int node, int position, int last, int current, AbstractTranslet translet,
                DTMAxisIterator iterator) {
            return (Boolean)own(TEST).call(this, node, position, last, current, translet, iterator);
        }
    }

    final class SortRecord extends NodeSortRecord implements Shell {
        private final Instance instance;

        SortRecord(Instance instance) {
            this.instance = instance;
        }

        @Override
        public Instance instance() {
            return instance;
        }

        @Override
        public String extractValueFromDOM(
                DOM document, int current, int level, AbstractTranslet translet, int last) {
            return (String)own(EXTRACT_VALUE).call(this, document, current, level, translet, last);
        }
    }

    final class SortFactory extends NodeSortRecordFactory implements Shell {
        private final Instance instance;
        private final SheetClass records;

        /** The type is null where the keys use no variables, as the sheet then has no factory of its own. */
        SortFactory(Sheet sheet, SheetClass type, Object[] arguments) throws TransletException {
            super((DOM)arguments[0], (String)arguments[1], (Translet)arguments[2], (String[])arguments[3],
                    (String[])arguments[4], (String[])arguments[5], (String[])arguments[6]);
            instance = type == null ? null : new Instance(type);
            records = sheet.ownClass(getClassName());
        }

        @Override
        public Instance instance() {
            return instance;
        }

        @Override
        public NodeSortRecord makeNodeSortRecord(int node, int last) {
            return instance == null ? makeRecord(node, last)
                                    : (NodeSortRecord)own(MAKE_RECORD).call(this, node, last);
        }

        /** Stands for the superclass's makeNodeSortRecord. */
        NodeSortRecord makeRecord(int node, int last) {
            NodeSortRecord record = (NodeSortRecord)records.newInstance();
            NodeSortRecordFactoryPatch.prepare(this, record, node, last);
            return record;
        }
    }

    final class SingleCounter extends SingleNodeCounter implements Shell {
        private final Instance instance;

        SingleCounter(Instance instance, Object[] arguments) {
            super((Translet)arguments[0], (DOM)arguments[1], (DTMAxisIterator)arguments[2],
                    (Boolean)arguments[3]);
            this.instance = instance;
        }

        @Override
        public Instance instance() {
            return instance;
        }

        @Override
        public boolean matchesCount(int node) {
            SheetMethod method = own(MATCHES_COUNT);
            return method == null ? super.matchesCount(node) : (Boolean)method.call(this, node);
        }

        @Override
        public boolean matchesFrom(int node) {
            SheetMethod method = own(MATCHES_FROM);
            return method == null ? super.matchesFrom(node) : (Boolean)method.call(this, node);
        }
    }

    final class MultipleCounter extends MultipleNodeCounter implements Shell {
        private final Instance instance;

        MultipleCounter(Instance instance, Object[] arguments) {
            super((Translet)arguments[0], (DOM)arguments[1], (DTMAxisIterator)arguments[2],
                    (Boolean)arguments[3]);
            this.instance = instance;
        }

        @Override
        public Instance instance() {
            return instance;
        }

        @Override
        public boolean matchesCount(int node) {
            SheetMethod method = own(MATCHES_COUNT);
            return method == null ? super.matchesCount(node) : (Boolean)method.call(this, node);
        }

        @Override
        public boolean matchesFrom(int node) {
            SheetMethod method = own(MATCHES_FROM);
            return method == null ? super.matchesFrom(node) : (Boolean)method.call(this, node);
        }
    }

    final class AnyCounter extends AnyNodeCounter implements Shell {
        private final Instance instance;

        AnyCounter(Instance instance, Object[] arguments) {
            super((Translet)arguments[0], (DOM)arguments[1], (DTMAxisIterator)arguments[2],
                    (Boolean)arguments[3]);
            this.instance = instance;
        }

        @Override
        public Instance instance() {
            return instance;
        }

        @Override
        public boolean matchesCount(int node) {
            SheetMethod method = own(MATCHES_COUNT);
            return method == null ? super.matchesCount(node) : (Boolean)method.call(this, node);
        }

        @Override
        public boolean matchesFrom(int node) {
            SheetMethod method = own(MATCHES_FROM);
            return method == null ? super.matchesFrom(node) : (Boolean)method.call(this, node);
        }
    }
}
