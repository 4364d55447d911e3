package labchecker.library;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import labchecker.Classes;
import labchecker.Outside;

/** Reflection, on the student's own classes only. The course's GWorld makes and finds its actors this way. */
public final class OwnClasses {

    private OwnClasses() {}

    public static Class<?> forName(String name) throws ClassNotFoundException {
        if (Classes.current.isStudents(name)) return Classes.current.initialised(name);
        Class<?> other = Class.forName(name, false, Classes.current);
        if (!name.startsWith("greenfoot.")) Outside.refuse("java.lang.Class.forName");
        return other;
    }

    public static Object newInstance(Class<?> type) throws Throwable {
        try {
            return newInstance(type.getDeclaredConstructor());
        } catch (NoSuchMethodException none) {
            throw new InstantiationException(type.getName());
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    public static Object newInstance(Constructor<?> constructor, Object... arguments)
        throws ReflectiveOperationException {
        return own(constructor, "Constructor.newInstance").newInstance(arguments);
    }

    public static Object invoke(Method method, Object self, Object... arguments) throws ReflectiveOperationException {
        return own(method, "Method.invoke").invoke(self, arguments);
    }

    public static Object get(Field field, Object self) throws IllegalAccessException {
        return own(field, "Field.get").get(self);
    }

    public static void set(Field field, Object self, Object value) throws IllegalAccessException {
        own(field, "Field.set").set(self, value);
    }

    public static void setAccessible(Constructor<?> constructor, boolean isAccessible) {
        own(constructor, "Constructor.setAccessible");
    }

    public static void setAccessible(Method method, boolean isAccessible) {
        own(method, "Method.setAccessible");
    }

    public static void setAccessible(Field field, boolean isAccessible) {
        own(field, "Field.setAccessible");
    }

    /** Java would judge the access as ours, and not as the student's, so every member of their own is opened. */
    private static <T extends AccessibleObject & Member> T own(T member, String call) {
        boolean isOwn = member.getDeclaringClass().getClassLoader() instanceof Classes;
        if (!isOwn || Modifier.isNative(member.getModifiers())) Outside.refuse("java.lang.reflect." + call);
        member.setAccessible(true);
        return member;
    }
}
