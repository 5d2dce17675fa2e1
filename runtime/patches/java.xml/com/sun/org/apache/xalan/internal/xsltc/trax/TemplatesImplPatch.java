package com.sun.org.apache.xalan.internal.xsltc.trax;

import com.sun.org.apache.xalan.internal.utils.ObjectFactory;
import com.sun.org.apache.xalan.internal.xsltc.Translet;
import com.sun.org.apache.xalan.internal.xsltc.compiler.util.ErrorMsg;
import com.sun.org.apache.xalan.internal.xsltc.runtime.AbstractTranslet;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.xslt.KeptForSheets;
import jaot.xslt.Sheet;
import javax.xml.transform.TransformerConfigurationException;

@Patch(TemplatesImpl.class)
final class TemplatesImplPatch {
    @Alias String _name;
    @Alias byte[][] _bytecodes;
    @Alias TransformerFactoryImpl _tfactory;
    @Alias boolean _overrideDefaultParser;
    @Alias String _accessExternalStylesheet;

    private transient Sheet sheet;

    @Replace("The classes are interpreted.")
    private void defineTransletClasses() throws TransformerConfigurationException {
        if (_bytecodes == null) {
            throw new TransformerConfigurationException(
                    new ErrorMsg(ErrorMsg.NO_TRANSLET_CLASS_ERR).toString());
        }
        KeptForSheets.keep();
        Sheet loaded;
        try {
            loaded = new Sheet(
                    _bytecodes, ObjectFactory.findClassLoader(), _tfactory.getExternalExtensionsMap());
        } catch (ClassFormatError error) {
            throw new TransformerConfigurationException(
                    new ErrorMsg(ErrorMsg.TRANSLET_CLASS_ERR, _name).toString(), error);
        }
        if (!loaded.hasTranslet()) {
            throw new TransformerConfigurationException(
                    new ErrorMsg(ErrorMsg.NO_MAIN_TRANSLET_ERR, _name).toString());
        }
        sheet = loaded;
    }

    @Replace("The classes are interpreted.")
    private Translet getTransletInstance() throws TransformerConfigurationException {
        if (_name == null || _bytecodes == null) {
            return instantiateCompiledTranslet();
        }
        if (sheet == null) {
            defineTransletClasses();
        }
        AbstractTranslet translet = sheet.newTranslet();
        translet.postInitialization();
        translet.setTemplates((TemplatesImpl)(Object)this);
        translet.setOverrideDefaultParser(_overrideDefaultParser);
        translet.setAllowedProtocols(_accessExternalStylesheet);
        return translet;
    }

    @Original("getTransletInstance")
    private native Translet instantiateCompiledTranslet() throws TransformerConfigurationException;
}
