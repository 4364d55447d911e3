package labchecker.compiler;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a class or an interface declares, and what it extends. It is the student's, Java's or ours. */
final class Type {

    private static final Map<String, Type> LIBRARY = new HashMap<>();

    final String name;
    /** Null for a class of the student's. */
    final Class<?> loaded;
    /** Null for Object. */
    final String superclass;
    final List<String> interfaces = new ArrayList<>();
    /** The flags of each, by its signature. */
    final Map<String, Integer> members = new HashMap<>();

    Type(ClassFile file) {
        name = file.name();
        loaded = null;
        superclass = file.superclassName();
        interfaces.addAll(file.interfaceNames());
        for (List<ClassFile.Member> some : List.of(file.fields, file.methods)) {
            for (ClassFile.Member member : some) {
                declare(file.constants.text(member.name), file.constants.text(member.descriptor), member.flags);
            }
        }
    }

    private Type(Class<?> type) {
        name = Reference.nameOf(type);
        loaded = type;
        superclass =
            type == Object.class ? null : Reference.nameOf(type.isInterface() ? Object.class : type.getSuperclass());
        for (Class<?> each : type.getInterfaces()) interfaces.add(Reference.nameOf(each));
        for (Field field : type.getDeclaredFields()) {
            declare(field.getName(), Reference.descriptorOf(field.getType()).substring(2), field.getModifiers());
        }
        for (Method method : type.getDeclaredMethods())
            members.put(Reference.to(method).signature(), method.getModifiers());
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            declare(
                Reference.CONSTRUCTOR,
                Reference.descriptorOf(void.class, each.getParameterTypes()),
                each.getModifiers()
            );
        }
    }

    /** Null if there is none of that name. */
    static Type inLibrary(String name) {
        Type known = LIBRARY.get(name);
        Class<?> type = known == null ? load(name) : null;
        if (type != null) LIBRARY.put(name, (known = new Type(type)));
        return known;
    }

    /** It runs no static initialiser. Null if there is none of that name. */
    static Class<?> load(String name) {
        try {
            return Class.forName(name.replace('/', '.'), false, Type.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError none) {
            return null;
        }
    }

    boolean isStudents() {
        return loaded == null;
    }

    boolean hasDefaultMethods() {
        for (Map.Entry<String, Integer> member : members.entrySet()) {
            if ((member.getValue() & (Modifier.ABSTRACT | Modifier.STATIC)) == 0) return true;
        }
        return false;
    }

    private void declare(String member, String descriptor, int flags) {
        members.put(new Reference(name, member, descriptor).signature(), flags);
    }
}
