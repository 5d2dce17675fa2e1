import java.io.IOException;
import java.util.Random;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/** Indexes generated text in memory, and searches it for phrases. */
public class Main {
    private static String word(Random random) {
        return "w" + Integer.toString((int)Math.pow(20_000, random.nextDouble()), Character.MAX_RADIX);
    }

    public static void main(String[] args) throws IOException {
        int documents = Integer.parseInt(args[0]);
        Random random = new Random(1);
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(new StandardAnalyzer()))) {
            for (int i = 0; i < documents; i++) {
                StringBuilder text = new StringBuilder();
                for (int words = 0; words < 60; words++) {
                    text.append(word(random)).append(' ');
                }
                Document document = new Document();
                document.add(new TextField("body", text.toString(), Field.Store.YES));
                writer.addDocument(document);
            }
        }
        long hits = 0;
        try (DirectoryReader reader = DirectoryReader.open(directory)) {
            IndexSearcher searcher = new IndexSearcher(reader);
            for (int i = 0; i < documents / 8; i++) {
                hits += searcher.search(new PhraseQuery("body", word(random), word(random)), 10)
                                .totalHits.value();
            }
        }
        System.out.println(hits);
    }
}
