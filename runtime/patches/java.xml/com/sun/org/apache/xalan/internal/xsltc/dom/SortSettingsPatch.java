package com.sun.org.apache.xalan.internal.xsltc.dom;

import jaot.annotation.Patch;

@Patch(SortSettings.class)
final class SortSettingsPatch {}
