package com.sun.org.apache.xalan.internal.xsltc.dom;

import com.sun.org.apache.xalan.internal.xsltc.DOM;
import jaot.annotation.Alias;
import jaot.annotation.Patch;

/** Lets a factory prepare a record that it did not make. */
@Patch(NodeSortRecordFactory.class)
public final class NodeSortRecordFactoryPatch {
    @Alias DOM _dom;
    @Alias SortSettingsPatch _sortSettings;

    public static void prepare(NodeSortRecordFactory factory, NodeSortRecord record, int node, int last) {
        NodeSortRecordFactoryPatch self = (NodeSortRecordFactoryPatch)(Object)factory;
        ((NodeSortRecordPatch)(Object)record).initialize(node, last, self._dom, self._sortSettings);
    }
}
