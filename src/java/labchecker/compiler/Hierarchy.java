package labchecker.compiler;

import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Finds what a reference in a project's classes leads to, as the JVM will. */
final class Hierarchy {

    private final Map<String, Type> students = new HashMap<>();

    Hierarchy(Collection<ClassFile> files) {
        for (ClassFile file : files) students.put(file.name(), new Type(file));
    }

    boolean isStudents(String name) {
        return students.containsKey(name);
    }

    /** Null if no class declares it. */
    Type declarerOf(Reference member) {
        Type owner = named(member.owner.startsWith("[") ? "java/lang/Object" : member.owner);
        if (member.isField()) return declarerOfField(owner, member.signature());
        if (member.isConstructor()) return owner != null && owner.members.containsKey(member.signature())
            ? owner
            : null;
        Type declarer = declarerAmongClasses(owner, member.signature());
        if (declarer != null) return declarer;
        for (Type each : interfacesOf(owner)) {
            if (isInheritedMethod(each.members.get(member.signature()))) return each;
        }
        return null;
    }

    /**
     * A member of Java's that no call names, but that an object of this class would let run: a method that it inherits
     * and offers through an interface, or a default method of an interface. Null if there is none.
     */
    String refusedMemberBehind(String name) {
        Type type = named(name);
        if (type == null) return name;
        Set<Type> interfaces = interfacesOf(type);
        Type base = type;
        while (base != null && base.isStudents()) base = named(base.superclass);
        if (base == type && type.loaded.isInterface()) interfaces.add(type);
        else interfaces.removeAll(interfacesOf(base));
        for (Type each : interfaces) {
            if (!each.isStudents() && !AllowList.has(each.name) && each.hasDefaultMethods()) return each.name;
            for (Map.Entry<String, Integer> offered : each.members.entrySet()) {
                Type declarer = isInheritedMethod(offered.getValue())
                    ? declarerAmongClasses(type, offered.getKey())
                    : null;
                if (declarer == null || declarer.isStudents()) continue;
                String[] parts = offered.getKey().split(" ");
                if (!AllowList.has(new Reference(declarer.name, parts[0], parts[1]))) return (
                    declarer.name + "." + parts[0]
                );
            }
        }
        return null;
    }

    private static boolean isInheritedMethod(Integer flags) {
        return flags != null && (flags & (Modifier.STATIC | Modifier.PRIVATE)) == 0;
    }

    private Type named(String name) {
        if (name == null) return null;
        return isStudents(name) ? students.get(name) : Type.inLibrary(name);
    }

    private Type declarerAmongClasses(Type type, String signature) {
        while (type != null && !type.members.containsKey(signature)) type = named(type.superclass);
        return type;
    }

    private Type declarerOfField(Type type, String signature) {
        if (type == null || type.members.containsKey(signature)) return type;
        for (String each : type.interfaces) {
            Type declarer = declarerOfField(named(each), signature);
            if (declarer != null) return declarer;
        }
        return declarerOfField(named(type.superclass), signature);
    }

    /** Also those of its superclasses, and those that they extend. */
    private Set<Type> interfacesOf(Type type) {
        Set<Type> found = new LinkedHashSet<>();
        addInterfaces(type, found);
        return found;
    }

    private void addInterfaces(Type type, Set<Type> found) {
        for (; type != null; type = named(type.superclass)) {
            for (String name : type.interfaces) {
                Type each = named(name);
                if (each != null && found.add(each)) addInterfaces(each, found);
            }
        }
    }
}
