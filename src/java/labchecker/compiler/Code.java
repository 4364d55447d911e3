package labchecker.compiler;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a source's text where this JDK cannot give its tree. */
final class Code {

    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile(
        "//[^\n]*|/\\*.*?\\*/|(\"\"\")[ \t]*\n.*?\"\"\"|([\"'])(?:(?!\\2)[^\\\\\n]|\\\\.)*+\\2",
        Pattern.DOTALL
    );
    private static final Pattern BRACE_OR_MAIN = Pattern.compile("[{}]|\\bvoid\\s+main\\s*\\(");

    private Code() {}

    /** With spaces for comments and for the inside of literals, so that every position stays. */
    static String of(String text) {
        StringBuilder code = new StringBuilder(text);
        Matcher found = COMMENT_OR_LITERAL.matcher(text);
        while (found.find()) {
            int opening = found.group(1) != null ? 3 : found.group(2) != null ? 1 : 0;
            for (int at = found.start() + opening; at < found.end(); at++) if (text.charAt(at) != '\n') code.setCharAt(
                at,
                ' '
            );
        }
        return code.toString();
    }

    /** A brace too many also leaves main outside its class, but then the braces do not pair up. */
    static boolean hasMainOutsideClasses(String code) {
        int depth = 0;
        boolean hasMain = false;
        Matcher found = BRACE_OR_MAIN.matcher(code);
        while (depth >= 0 && found.find()) {
            if (found.group().equals("{")) depth++;
            else if (found.group().equals("}")) depth--;
            else hasMain |= depth == 0;
        }
        return hasMain && depth == 0;
    }
}
