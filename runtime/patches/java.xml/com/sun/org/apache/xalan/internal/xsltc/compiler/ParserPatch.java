package com.sun.org.apache.xalan.internal.xsltc.compiler;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.xslt.KeptForSheets;

@Patch(Parser.class)
final class ParserPatch {
    @Replace("It finds classes by names that it computes, even for a sheet that never runs.")
    void init() {
        KeptForSheets.keep();
        fillTables();
    }

    @Original("init") native void fillTables();
}
