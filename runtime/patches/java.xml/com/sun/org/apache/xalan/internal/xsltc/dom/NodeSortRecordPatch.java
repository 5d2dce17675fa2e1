package com.sun.org.apache.xalan.internal.xsltc.dom;

import com.sun.org.apache.xalan.internal.xsltc.DOM;
import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(NodeSortRecord.class)
final class NodeSortRecordPatch {
    @Alias native void initialize(int node, int last, DOM document, SortSettingsPatch settings);
}
