package jaot.xslt;

import com.sun.org.apache.xalan.internal.xsltc.DOM;
import com.sun.org.apache.xalan.internal.xsltc.dom.NodeSortRecord;
import com.sun.org.apache.xalan.internal.xsltc.dom.NodeSortRecordFactory;
import jaot.annotation.Alias;
import jaot.annotation.Patch;

/** Lets a factory prepare a record that it did not make. */
@Patch(NodeSortRecordFactory.class)
final class SortFactoryPatch {
    @Alias DOM _dom;
    @Alias Settings _sortSettings;

    static void prepare(NodeSortRecordFactory factory, NodeSortRecord record, int node, int last) {
        SortFactoryPatch self = (SortFactoryPatch)(Object)factory;
        ((SortRecord)(Object)record).initialize(node, last, self._dom, self._sortSettings);
    }

    @Patch(name = "com.sun.org.apache.xalan.internal.xsltc.dom.SortSettings")
    static final class Settings {}

    @Patch(NodeSortRecord.class)
    static final class SortRecord {
        @Alias native void initialize(int node, int last, DOM document, Settings settings);
    }
}
