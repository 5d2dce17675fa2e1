// A document is parsed, searched and written through DOM, XPath and StAX, and a broken one gives its place.
import java.io.StringReader;
import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.stream.*;
import javax.xml.transform.*;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.*;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

public class Xml {
    static final String SHELF = """
            <shelf xmlns:p="urn:price"><book id="b1" p:cost="12.5">Zoë &amp; co</book><!-- note -->\
            <book id="b2" p:cost="7"><![CDATA[<raw>]]>&#x3A9;</book></shelf>""";

    static String transform(Transformer transformer, Document document) throws TransformerException {
        StringWriter out = new StringWriter();
        transformer.transform(new DOMSource(document), new StreamResult(out));
        return out.toString();
    }

    public static void main(String[] args) throws Exception {
        DocumentBuilder builder = DocumentBuilderFactory.newNSInstance().newDocumentBuilder();
        Document document = builder.parse(new InputSource(new StringReader(SHELF)));
        Element second = (Element) document.getElementsByTagName("book").item(1);
        System.out.println("DOM: " + second.getTextContent() + " " + second.getAttributeNS("urn:price", "cost"));
        second.appendChild(document.createElement("added")).setTextContent("a < b");
        System.out.println("XPath: " + XPathFactory.newInstance().newXPath()
                .evaluate("concat(count(//*), ' ', //book[contains(., 'co')]/@id)", document));
        Transformer identity = TransformerFactory.newInstance().newTransformer();
        identity.setOutputProperty(OutputKeys.INDENT, "yes");
        System.out.println(transform(identity, document));
        XMLStreamReader reader = XMLInputFactory.newFactory().createXMLStreamReader(new StringReader(SHELF));
        StringWriter copy = new StringWriter();
        XMLStreamWriter writer = XMLOutputFactory.newFactory().createXMLStreamWriter(copy);
        while (reader.hasNext()) {
            switch (reader.next()) {
                case XMLStreamConstants.START_ELEMENT -> writer.writeStartElement(reader.getLocalName() + reader.getAttributeCount());
                case XMLStreamConstants.CHARACTERS -> writer.writeCharacters(reader.getText());
                case XMLStreamConstants.END_ELEMENT -> writer.writeEndElement();
                default -> { }
            }
        }
        writer.close();
        System.out.println("StAX: " + copy);
        builder.setErrorHandler(new DefaultHandler());
        try {
            builder.parse(new InputSource(new StringReader("<a>\n<b></a>")));
        } catch (SAXParseException e) {
            System.out.println("error at " + e.getLineNumber() + ":" + e.getColumnNumber() + " " + e.getMessage());
        }
    }
}
