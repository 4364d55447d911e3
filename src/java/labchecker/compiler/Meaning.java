package labchecker.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ErrorType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import labchecker.Json;

/** What javac has made of a file and of the name at an error, as Meaning in src/checker/slips/trial.ts has it. */
final class Meaning {

    private static final List<String> USUAL_PACKAGES = List.of("java.util", "java.io", "java.nio.file", "greenfoot");
    private static final Set<TypeKind> NAMED_KINDS = Set.of(TypeKind.DECLARED, TypeKind.ARRAY, TypeKind.TYPEVAR);

    private final Trees trees;
    private final Elements elements;
    private final Types types;
    private final Source source;
    private final List<TypeElement> classes = new ArrayList<>();
    /** The innermost tree that holds the error. */
    private TreePath atError;

    Meaning(JavacTask task, Source source, List<Source> project) {
        trees = Trees.instance(task);
        elements = task.getElements();
        types = task.getTypes();
        this.source = source;
        for (Source other : project) {
            for (ClassTree type : other.classes()) {
                Element declared = trees.getElement(trees.getPath(other.unit, type));
                if (declared instanceof TypeElement) classes.add((TypeElement) declared);
            }
        }
    }

    Map<String, Object> around(int position, String code) {
        Map<String, Object> meaning = Json.object("nodes", nodes(position));
        List<Element> members = new ArrayList<>();
        String name = "";
        if (atError != null) {
            if (code.endsWith("prob.found.req")) atError = calledWith(atError);
            Tree leaf = atError.getLeaf();
            name = nameOf(leaf instanceof NewClassTree ? ((NewClassTree) leaf).getIdentifier() : leaf);
            for (TypeElement owner : ownersAt(atError)) members.addAll(elements.getAllMembers(owner));
            members.removeIf(member -> member.getKind() == ElementKind.CONSTRUCTOR);
            if (leaf instanceof NewClassTree) members.addAll(constructorsOf((NewClassTree) leaf));
        }
        Set<String> names = new TreeSet<>();
        Set<Object> signatures = new LinkedHashSet<>();
        for (Element member : members) {
            names.add(member.getSimpleName().toString());
            boolean isCalled =
                member.getSimpleName().contentEquals(name) || member.getKind() == ElementKind.CONSTRUCTOR;
            if (isCalled && member instanceof ExecutableElement) signatures.add(
                parametersOf((ExecutableElement) member)
            );
        }
        List<Object> classNames = new ArrayList<>();
        for (TypeElement type : classes) classNames.add(type.getSimpleName());
        meaning.putAll(Json.object("members", names, "classes", classNames, "signatures", signatures));
        meaning.putAll(Json.object("staticIn", classesWithStatic(name), "packages", packagesWith(name)));
        return meaning;
    }

    /** What is called, if this is one of its arguments. */
    private static TreePath calledWith(TreePath argument) {
        TreePath call = argument.getParentPath();
        if (call.getLeaf() instanceof NewClassTree) return call;
        if (!(call.getLeaf() instanceof MethodInvocationTree)) return argument;
        return new TreePath(call, ((MethodInvocationTree) call.getLeaf()).getMethodSelect());
    }

    /** Parents come before their children. What javac has added itself has no end, and is left out. */
    private List<Object> nodes(int position) {
        List<Object> nodes = new ArrayList<>();
        new TreePathScanner<Void, Integer>() {
            @Override
            public Void scan(Tree tree, Integer parent) {
                if (tree == null || source.start(tree) < 0 || source.end(tree) <= source.start(tree)) return null;
                TreePath path = new TreePath(getCurrentPath(), tree);
                int from = source.originalPosition(source.start(tree));
                int to = source.originalPosition(source.end(tree));
                if (from <= position && position < to) atError = path;
                Map<String, Object> node = Json.object("kind", tree.getKind(), "from", from, "to", to);
                node.putAll(Json.object("parent", parent, "name", nameOf(tree), "type", typeAt(path)));
                nodes.add(node);
                return super.scan(tree, nodes.size() - 1);
            }
        }.scan(new TreePath(source.unit), -1);
        return nodes;
    }

    private static String nameOf(Tree tree) {
        if (tree instanceof VariableTree) return ((VariableTree) tree).getName().toString();
        if (tree instanceof MethodTree) return ((MethodTree) tree).getName().toString();
        if (tree instanceof ClassTree) return ((ClassTree) tree).getSimpleName().toString();
        return tree instanceof IdentifierTree || tree instanceof MemberSelectTree ? Outline.nameOf(tree) : "";
    }

    /** Of a method, it is the type that it returns. Empty where there is none, or javac could not tell. */
    private String typeAt(TreePath path) {
        Tree leaf = path.getLeaf();
        Tree returned = leaf instanceof MethodTree ? ((MethodTree) leaf).getReturnType() : null;
        TypeMirror type = trees.getTypeMirror(returned == null ? path : new TreePath(path, returned));
        // A value of the wrong type has lost its own.
        if (type instanceof ErrorType && type.getKind() == TypeKind.ERROR) type = trees.getOriginalType(
            (ErrorType) type
        );
        if (type == null || !(type.getKind().isPrimitive() || NAMED_KINDS.contains(type.getKind()))) return "";
        // A constant's type is written with its value.
        return type.getKind().isPrimitive() ? types.getPrimitiveType(type.getKind()).toString() : shortName(type);
    }

    private static String shortName(TypeMirror type) {
        return type.toString().replaceAll("\\b[a-z]\\w*\\.", "");
    }

    /** The classes in which a name is looked up: that of what stands before its dot, or else those around it. */
    private List<TypeElement> ownersAt(TreePath path) {
        List<TreePath> places = new ArrayList<>();
        if (path.getLeaf() instanceof MemberSelectTree) {
            places.add(new TreePath(path, ((MemberSelectTree) path.getLeaf()).getExpression()));
        } else {
            for (TreePath up = path; up != null; up = up.getParentPath()) if (
                up.getLeaf() instanceof ClassTree
            ) places.add(up);
        }
        List<TypeElement> owners = new ArrayList<>();
        for (TreePath place : places) {
            TypeMirror type = trees.getTypeMirror(place);
            if (type != null && type.getKind() == TypeKind.DECLARED) owners.add((TypeElement) types.asElement(type));
        }
        return owners;
    }

    private List<Element> constructorsOf(NewClassTree call) {
        List<Element> constructors = new ArrayList<>();
        Element type = trees.getElement(new TreePath(atError, call.getIdentifier()));
        if (type != null) for (Element member : type.getEnclosedElements())
            if (member.getKind() == ElementKind.CONSTRUCTOR) constructors.add(member);
        return constructors;
    }

    /** Only the project's own parameters have names. */
    private List<Object> parametersOf(ExecutableElement method) {
        List<Object> parameters = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
            Object name = classes.contains(method.getEnclosingElement()) ? parameter.getSimpleName() : "";
            parameters.add(Json.object("type", shortName(parameter.asType()), "name", name));
        }
        return parameters;
    }

    private Set<String> classesWithStatic(String name) {
        List<TypeElement> homes = new ArrayList<>(classes);
        homes.add(elements.getTypeElement("java.lang.Math"));
        Set<String> found = new TreeSet<>();
        for (TypeElement home : homes) {
            for (Element member : home.getEnclosedElements()) {
                boolean isStatic = member.getModifiers().contains(Modifier.STATIC);
                if (isStatic && member.getSimpleName().contentEquals(name)) found.add(home.getSimpleName().toString());
            }
        }
        return found;
    }

    private List<Object> packagesWith(String name) {
        List<Object> found = new ArrayList<>();
        if (name.isEmpty() || !Character.isUpperCase(name.charAt(0))) return found;
        for (String home : USUAL_PACKAGES) if (elements.getTypeElement(home + "." + name) != null) found.add(home);
        return found;
    }
}
