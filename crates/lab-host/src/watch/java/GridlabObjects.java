package gridlab;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The program's objects. Each is written one level deep, with references to the objects that it holds, when it is
 * first reached and whenever it changes.
 */
final class GridlabObjects {
    private static final int SIDE = Integer.parseInt(System.getenv("GRIDLAB_SIDE"));
    private static final int LENGTH = Integer.parseInt(System.getenv("GRIDLAB_LENGTH"));

    private enum Kind { ARRAY, COLLECTION, MAP, TEXT, RECORD, UNREADABLE }

    /** How the objects of one class are read. */
    private static final class Shape {
        private final List<Field> fields = new ArrayList<>();
        private final Kind kind;

        Shape(Class<?> type) {
            Class<?> base = type;
            for (; !type.isArray() && isProgram(base); base = base.getSuperclass()) {
                addFields(base.getDeclaredFields());
            }
            // A view cannot be read once its owner has changed.
            boolean isWhole = !Modifier.isAbstract(base.getModifiers())
                    && (base.getName().indexOf('$') < 0 || base.getName().matches(".*(Arrays|Collections)\\$.*"));
            if (type.isArray()) {
                kind = Kind.ARRAY;
            } else if (isWhole && Collection.class.isAssignableFrom(base)) {
                kind = Kind.COLLECTION;
            } else if (isWhole && Map.class.isAssignableFrom(base)) {
                kind = Kind.MAP;
            } else if (type == StringBuilder.class || type == StringBuffer.class) {
                kind = Kind.TEXT;
            } else {
                if (base.getName().equals("java.awt.Point")) {
                    addFields(base.getFields());
                }
                kind = fields.isEmpty() || type.isSynthetic() ? Kind.UNREADABLE : Kind.RECORD;
            }
        }

        private static boolean isProgram(Class<?> type) {
            return type.getClassLoader() == Shape.class.getClassLoader();
        }

        private void addFields(Field[] declared) {
            int count = 0;
            for (Field field : declared) {
                if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    fields.add(count++, field);
                }
            }
        }
    }

    /** An object that has been written, and the parts that it had then. */
    private static final class Known {
        private final Object object;
        private final Shape shape;
        private final int number;
        private final String reference;
        private List<String> parts;

        Known(Object object, Shape shape, int number) {
            this.object = object;
            this.shape = shape;
            this.number = number;
            reference = "{\"object\":" + number + "}";
        }
    }

    private final Map<Class<?>, Shape> shapes = new HashMap<>();
    private final Map<Object, Known> known = new IdentityHashMap<>();
    /** The objects that the look in progress has yet to read. */
    private final Deque<Known> unread = new ArrayDeque<>();
    private final GridlabRecorder recorder;

    GridlabObjects(GridlabRecorder recorder) {
        this.recorder = recorder;
    }

    void reread(Object object) {
        Known found = known.get(object);
        if (found != null) {
            unread.add(found);
        }
    }

    void rereadAll() {
        unread.addAll(known.values());
    }

    boolean hasUnread() {
        return !unread.isEmpty();
    }

    /** Writes what has changed in the next unread object, and gives the number of its parts. */
    int writeNext() throws IllegalAccessException {
        Known it = unread.remove();
        List<String> old = it.parts;
        List<String> parts = read(it.object, it.shape);
        it.parts = parts;
        Kind kind = it.shape.kind;
        if (old != null && old.size() == parts.size() && (kind == Kind.ARRAY || kind == Kind.COLLECTION)) {
            for (int at = 0; at < parts.size(); at++) {
                if (!parts.get(at).equals(old.get(at))) {
                    recorder.write(it.number, Integer.toString(at), parts.get(at));
                }
            }
        } else if (!parts.equals(old)) {
            String joined = String.join(",", parts);
            String list = kind == Kind.TEXT ? joined : "[" + joined + "]";
            String key = kind == Kind.MAP ? "entries" : "fields";
            boolean isKeyed = kind == Kind.MAP || kind == Kind.RECORD;
            recorder.write(it.number, "", isKeyed ? "{\"" + key + "\":" + list + "}" : list);
        }
        return parts.size();
    }

    private List<String> read(Object object, Shape shape) throws IllegalAccessException {
        List<String> parts = new ArrayList<>();
        if (object instanceof int[]) {
            int[] numbers = (int[]) object;
            for (int at = 0; at < Math.min(numbers.length, LENGTH); at++) {
                parts.add(numbers[at] == 0 ? "0" : Integer.toString(numbers[at]));
            }
        } else if (object instanceof boolean[]) {
            boolean[] flags = (boolean[]) object;
            for (int at = 0; at < Math.min(flags.length, LENGTH); at++) {
                parts.add(flags[at] ? "1" : "0");
            }
        } else if (object instanceof Object[]) {
            readItems(Arrays.asList((Object[]) object), isSequence(object.getClass().getComponentType()), parts);
        } else if (shape.kind == Kind.ARRAY) {
            for (int at = 0; at < Math.min(Array.getLength(object), LENGTH); at++) {
                parts.add(show(Array.get(object, at)));
            }
        } else if (shape.kind == Kind.COLLECTION) {
            Collection<?> items = (Collection<?>) object;
            Object first = items.isEmpty() || items instanceof Set ? null : items.iterator().next();
            readItems(items, first != null && isSequence(first.getClass()), parts);
        } else if (shape.kind == Kind.MAP) {
            Iterator<? extends Map.Entry<?, ?>> entries = ((Map<?, ?>) object).entrySet().iterator();
            while (entries.hasNext() && parts.size() < LENGTH) {
                Map.Entry<?, ?> entry = entries.next();
                parts.add("[" + show(entry.getKey()) + "," + show(entry.getValue()) + "]");
            }
        } else if (shape.kind == Kind.TEXT) {
            parts.add(quote((CharSequence) object));
        } else {
            for (Field field : shape.fields) {
                parts.add("[\"" + field.getName() + "\"," + show(field.get(object)) + "]");
            }
        }
        return parts;
    }

    private void readItems(Iterable<?> items, boolean areSequences, List<String> parts) {
        Iterator<?> rest = items.iterator();
        while (rest.hasNext() && parts.size() < (areSequences ? SIDE : LENGTH)) {
            parts.add(show(rest.next()));
        }
    }

    private static boolean isSequence(Class<?> type) {
        return type.isArray() || Collection.class.isAssignableFrom(type);
    }

    String show(Object value) {
        if (value == null || value instanceof Integer || value instanceof Long) {
            return String.valueOf(value);
        } else if (value instanceof Number && value instanceof Comparable) {
            Number number = (Number) value;
            return number.doubleValue() == number.longValue() ? Long.toString(number.longValue()) : "null";
        } else if (value instanceof Boolean) {
            return (Boolean) value ? "1" : "0";
        } else if (value instanceof Character) {
            return Integer.toString((Character) value);
        } else if (value instanceof Enum) {
            return Integer.toString(((Enum<?>) value).ordinal());
        }
        return value instanceof String ? quote((String) value) : refer(value);
    }

    private String refer(Object object) {
        Known found = known.get(object);
        if (found == null) {
            Shape shape = shapes.get(object.getClass());
            if (shape == null) {
                shape = new Shape(object.getClass());
                shapes.put(object.getClass(), shape);
            }
            if (shape.kind == Kind.UNREADABLE) {
                return "null";
            }
            found = new Known(object, shape, -1 - known.size());
            known.put(object, found);
            unread.add(found);
        }
        return found.reference;
    }

    private static String quote(CharSequence text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int at = 0; at < Math.min(text.length(), LENGTH); at++) {
            char letter = text.charAt(at);
            if (letter < ' ' || letter == '"' || letter == '\\') {
                quoted.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            } else {
                quoted.append(letter);
            }
        }
        return quoted.append('"').toString();
    }
}
