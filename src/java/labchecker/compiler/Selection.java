package labchecker.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The files that the lab's classes need. The rest, such as spare copies and other exercises, can fail nobody. */
final class Selection {

    final List<Source> needed = new ArrayList<>();
    /** Second declarations of a class that is needed. */
    final List<Source> spare = new ArrayList<>();
    /** Whether there is a copy of Greenfoot's own package, as old versions put into each project. */
    final boolean hasStaleApi;
    /** The roots that no file declares at its top level. */
    final Set<String> undeclared = new HashSet<>();

    /** Of equally good files, the earlier in `given` is taken. */
    Selection(List<Source> given, Collection<String> roots) {
        List<Source> all = withoutApi(given, roots);
        hasStaleApi = all.size() < given.size();
        Set<String> seen = new HashSet<>(roots);
        Deque<String> wanted = new ArrayDeque<>(roots);
        while (!wanted.isEmpty()) {
            String name = wanted.poll();
            Source best = null;
            for (Source source : all)
                if (declares(source, name) && (best == null || rank(source, name) > rank(best, name))) best = source;
            if (best == null && roots.contains(name)) undeclared.add(name);
            if (best == null || needed.contains(best)) continue;
            needed.add(best);
            for (String mentioned : namesIn(best)) if (seen.add(mentioned)) wanted.add(mentioned);
        }
        for (Source source : all) {
            boolean isTwin = false;
            for (ClassTree type : source.classes()) isTwin |= seen.contains(type.getSimpleName().toString());
            if (isTwin && !needed.contains(source)) spare.add(source);
        }
    }

    /** Files that were uploaded side by side may have kept the package line in only some of them. */
    static boolean hasMixedPackages(List<Source> sources) {
        Set<String> packages = new HashSet<>();
        for (Source source : sources) if (!source.path.contains("/")) packages.add(source.packageName());
        return packages.size() > 1;
    }

    /** They have yet to be parsed. */
    static List<Source> withoutPackages(List<Source> sources) {
        List<Source> stripped = new ArrayList<>();
        for (Source source : sources) {
            Edits edits = new Edits(source);
            boolean hasPackageLine = source.unit.getPackage() != null && !source.path.contains("/");
            if (hasPackageLine) edits.replace(source.unit.getPackage(), "");
            stripped.add(edits.applied());
        }
        return stripped;
    }

    /** A student may also have given that name to the lab's own package. */
    private static List<Source> withoutApi(List<Source> all, Collection<String> roots) {
        List<Source> kept = new ArrayList<>();
        for (Source source : all) {
            if (!(source.packageName() + ".").startsWith("greenfoot.")) kept.add(source);
            else for (String root : roots) if (declares(source, root)) return all;
        }
        return kept;
    }

    private static boolean declares(Source source, String name) {
        for (ClassTree type : source.classes()) if (type.getSimpleName().contentEquals(name)) return true;
        // A file may be too broken to show its class, or too new.
        return (
            source.firstSyntaxError != null &&
            (source.classes().isEmpty() || source.isClassless()) &&
            ("/" + source.path).endsWith("/" + name + ".java")
        );
    }

    /** A file that is taken already, then one in its package's folder, then one named after the class. */
    private int rank(Source source, String name) {
        int slash = source.path.lastIndexOf('/');
        boolean isInPlace = slash < 0 || source.path.substring(0, slash).replace('/', '.').equals(source.packageName());
        return (
            (needed.contains(source) ? 4 : 0) +
            (isInPlace ? 2 : 0) +
            (source.path.substring(slash + 1).equals(name + ".java") ? 1 : 0)
        );
    }

    /** Strings count, because the course's GWorld finds classes by name. */
    private static Set<String> namesIn(Source source) {
        Set<String> names = new java.util.LinkedHashSet<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitIdentifier(IdentifierTree tree, Void none) {
                names.add(tree.getName().toString());
                return null;
            }

            @Override
            public Void visitMemberSelect(MemberSelectTree tree, Void none) {
                names.add(tree.getIdentifier().toString());
                return super.visitMemberSelect(tree, none);
            }

            @Override
            public Void visitLiteral(LiteralTree tree, Void none) {
                if (tree.getValue() instanceof String) names.add((String) tree.getValue());
                return null;
            }
        }.scan(source.unit, null);
        return names;
    }
}
