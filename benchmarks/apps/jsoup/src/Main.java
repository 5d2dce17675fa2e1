import java.io.File;
import java.util.*;
import org.jsoup.Jsoup;
import org.jsoup.helper.W3CDom;
import org.jsoup.nodes.*;
import org.jsoup.safety.Safelist;
import org.jsoup.select.Selector;

public class Main {
    static final String BASE = "http://127.0.0.1/harbour/";
    static final String[] QUERIES = {"a[href]", "li.on > a", "tr:nth-child(even) td:last-child", "p:has(i)",
            "td:matches(^\\d\\.[12]$)", "[^data-]", "h1 ~ p:not([lang])",
            "div:contains(keep) img[src$=.png]"};

    public static void main(String[] args) throws Exception {
        Document page = Jsoup.parse(new File(args[0]), null, BASE);
        if (args.length > 1)
            crawl(page.body().html(), Integer.parseInt(args[1]));
        else
            show(page);
    }

    static void show(Document page) {
        System.out.println(page.charset() + "\n" + page.outerHtml());
        for (String query : QUERIES)
            System.out.println(query + " -> " + page.select(query).eachText());
        System.out.println(page.select("a").eachAttr("abs:href"));
        System.out.println(page.select("form").forms().get(0).formData());
        System.out.println(page.selectXpath("//tr[td[2] > 4]/td[1]").eachText());
        System.out.println(Jsoup.clean(page.body().html(), BASE, Safelist.basic()));
        System.out.println(W3CDom.asString(W3CDom.convert(page), W3CDom.OutputXml()));
        try {
            page.select("td:unknown(");
        } catch (Selector.SelectorParseException e) {
            System.out.println(e);
        }
    }

    static void crawl(String body, int pages) {
        var random = new Random(2);
        var hits = new TreeMap<String, Integer>();
        int hash = 0;
        for (int p = 0; p < pages; p++) {
            var html = new StringBuilder();
            for (int i = 0; i < 100; i++) {
                html.append("<section id=s")
                        .append(i)
                        .append('>')
                        .append(body.replace("4.2", random.nextInt(9) + "." + random.nextInt(9)))
                        .append("</section>");
            }
            Document page = Jsoup.parse(html.toString(), BASE);
            for (String query : QUERIES)
                hits.merge(query, page.select(query).size(), Integer::sum);
            hash = hash * 31 + page.text().hashCode()
                   + Jsoup.clean(page.outerHtml(), BASE, Safelist.relaxed()).hashCode();
        }
        System.out.println(hits + "\n" + hash);
    }
}
