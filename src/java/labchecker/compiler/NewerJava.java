package labchecker.compiler;

import java.util.List;
import java.util.regex.Pattern;

/** Tells an error that comes from this JDK's age from a slip, which any JDK would refuse. */
final class NewerJava {

    static final int THIS_JDK = Runtime.version().feature();
    private static final int CLASSLESS_FILES = 25;

    private static final class Feature {

        final int since;
        final String sign;

        Feature(int since, String sign) {
            this.since = since;
            this.sign = sign;
        }
    }

    private static final String TYPE = "(final\\s+)?[A-Z][\\w.]*(<[^;()]*>)?(\\[\\])*";
    /** As it shows in the line of the error. An older javac does not know it, and so cannot name it. */
    private static final List<Feature> SYNTAX = List.of(
        new Feature(
            14,
            "\\b(case\\b[^:;]*|default\\s*)->|\\bcase\\s+[^:;,()]+,[^:;]+:|([=(,+?]|->|\\breturn)\\s*switch\\s*\\("
        ),
        new Feature(15, "\"\"\"\\s*$"),
        new Feature(16, "\\brecord\\s+[A-Z]\\w*\\s*[(<]|\\binstanceof\\s+(" + TYPE + "|\\w+(\\[\\])+)\\s+\\w+"),
        new Feature(17, "\\bsealed\\s+(\\w+\\s+)*(class|interface)\\b"),
        new Feature(21, "\\b(instanceof|case)\\s+" + TYPE + "\\s*\\(\\s*(_|$|[\\w.<>\\[\\]]+(\\s+\\w|\\())"),
        new Feature(21, "\\bcase\\s+(null\\b|(" + TYPE + "|\\w+(\\[\\])+)\\s+\\w+\\s*(->|:|when\\b))"),
        new Feature(22, "([\\w>\\]]\\s+|[(,=]\\s*)_\\s*([=:,)]|->)"),
        new Feature(
            25,
            "\\bimport\\s+module\\s+\\w|\\bIO\\s*(\\.|::)\\s*(print|println|readln)\\b|\\bjava\\.lang\\.IO\\b"
        )
    );

    private static final String LIST =
        "(List|ArrayList|LinkedList|Vector|Stack|Deque|ArrayDeque|LinkedHashSet|TreeSet|SortedSet|NavigableSet)";
    private static final String MAP = "(LinkedHashMap|TreeMap|SortedMap|NavigableMap)";
    /** As it shows in javac's key and message. */
    private static final List<Feature> MESSAGES = List.of(
        method(12, "String", "indent|transform"),
        method(12, "Collectors", "teeing"),
        method(15, "String", "formatted|stripIndent|translateEscapes"),
        method(15, "StringBuilder|StringBuffer|CharSequence", "isEmpty"),
        new Feature(15, "illegal\\.esc\\.char.*\\\\s"),
        method(16, "Stream", "toList|mapMulti\\w*"),
        new Feature(
            16,
            "icls\\.cant\\.have\\.static|static\\.declaration\\.not\\.allowed|local\\.enum|intf\\.not\\.allowed\\.here"
        ),
        new Feature(17, "package java\\.util\\.random does|symbol: class (HexFormat|InstantSource);"),
        new Feature(
            17,
            "cant\\.apply.*(nextInt\\(int,int\\).*Random\\.nextInt|method next(Long|Double|Float) in class Random.*found: (int|long|double|float))"
        ),
        method(17, "Console", "charset"),
        method(18, "Math", "ceilDiv|ceilMod"),
        method(19, "HashMap|HashSet|LinkedHashMap|LinkedHashSet", "new(Linked)?Hash(Map|Set)"),
        new Feature(19, "cant\\.apply.*sleep\\(java\\.time\\.Duration\\)"),
        method(21, LIST, "(get|add|remove)(First|Last)|reversed"),
        method(
            21,
            MAP,
            "reversed|(first|last|pollFirst|pollLast)Entry|put(First|Last)|sequenced(KeySet|Values|EntrySet)"
        ),
        method(21, "Math|StrictMath", "clamp"),
        method(21, "StringBuilder|StringBuffer", "repeat"),
        method(21, "String", "splitWithDelimiters"),
        method(21, "Character", "isEmoji\\w*"),
        method(21, "Thread", "ofVirtual|ofPlatform|startVirtualThread|threadId"),
        new Feature(
            21,
            "symbol: class Sequenced(Collection|Set|Map);|indexOf\\((char|int|String),int,int\\).*String\\.indexOf"
        ),
        new Feature(
            21,
            "enum\\.label\\.must\\.be.*\\bcase\\s+\\w+\\.\\w|instanceof\\.pattern\\.no\\.subtype|RandomGenerator cannot be converted to Random"
        ),
        method(22, "Console", "isTerminal"),
        method(24, "Stream", "gather"),
        method(25, "Reader|BufferedReader|FileReader", "readAllLines|readAllAsString"),
        method(25, "Math", "powExact")
    );
    /** javac also says these of slips: a switch on a boolean, a dot before a string, a brace too many. */
    private static final Pattern DOUBTFUL_PREVIEW = Pattern.compile(
        "patterns in switch|primitive patterns|string templates|unnamed classes|implicitly declared"
    );

    private NewerJava() {}

    /** Only on these types: getFirst() on a String is a slip. A method reference names its type in the line alone. */
    private static Feature method(int since, String types, String names) {
        String type = "\\b(" + types + ")";
        String name = "symbol: method (" + names + ")\\(";
        String located = "; location: (variable \\S+ of type|class|interface) (java[a-z.]*)?" + type + "(<[^\n]*>)?\n";
        return new Feature(since, name + "[^;\n]*(" + located + "|[^\n]*\n.*" + type + "::(" + names + ")\\b)");
    }

    static boolean explains(Source source, int position, String key, String message, boolean isInMethod) {
        if (lacksClasslessFiles(source)) return true;
        String code = source.code();
        int lineEnd = (code + "\n").indexOf('\n', position);
        int lineStart = position - source.columnAt(position);
        if (shows(SYNTAX, code.substring(lineStart, lineEnd))) return true;
        if (key.contains("preview") || key.contains("feature.not")) {
            return !DOUBTFUL_PREVIEW.matcher(message).find() || (message.contains("in switch") && shows(SYNTAX, code));
        }
        if (key.endsWith("call.must.be.first.stmt.in.ctor")) return !isInMethod;
        return shows(MESSAGES, key + " " + message + "\n" + source.text.substring(lineStart, lineEnd));
    }

    static boolean lacksClasslessFiles(Source source) {
        return THIS_JDK < CLASSLESS_FILES && source.isClassless();
    }

    private static boolean shows(List<Feature> features, String text) {
        for (Feature feature : features)
            if (
                THIS_JDK < feature.since && Pattern.compile(feature.sign, Pattern.DOTALL).matcher(text).find()
            ) return true;
        return false;
    }
}
