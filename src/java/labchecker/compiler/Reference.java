package labchecker.compiler;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** A field, a method or a constructor, spelt as a class file spells it. */
final class Reference {

    static final String CONSTRUCTOR = "<init>";

    final String owner;
    final String name;
    final String descriptor;

    Reference(String owner, String name, String descriptor) {
        this.owner = owner;
        this.name = name;
        this.descriptor = descriptor;
    }

    static Reference to(Method method) {
        String descriptor = descriptorOf(method.getReturnType(), method.getParameterTypes());
        return new Reference(nameOf(method.getDeclaringClass()), method.getName(), descriptor);
    }

    static String nameOf(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    static String descriptorOf(Class<?> result, Class<?>... parameters) {
        return MethodType.methodType(result, parameters).toMethodDescriptorString();
    }

    /** The classes that a descriptor names, also as the items of arrays. */
    static List<String> classesIn(String descriptor) {
        List<String> classes = new ArrayList<>();
        for (int at = descriptor.indexOf('L'); at >= 0; at = descriptor.indexOf('L', descriptor.indexOf(';', at))) {
            classes.add(descriptor.substring(at + 1, descriptor.indexOf(';', at)));
        }
        return classes;
    }

    Reference in(String otherOwner) {
        return new Reference(otherOwner, name, descriptor);
    }

    boolean isField() {
        return !descriptor.startsWith("(");
    }

    boolean isConstructor() {
        return name.equals(CONSTRUCTOR);
    }

    /** Without the brackets. Empty for a field. */
    String parameters() {
        return isField() ? "" : descriptor.substring(1, descriptor.indexOf(')'));
    }

    /** What tells it from the other members of its class. */
    String signature() {
        return name + " " + descriptor;
    }
}
