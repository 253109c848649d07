package gridlab;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Loads a program's classes afresh, fitted to a worker.
 *
 * <p>A class's constant pool (JVM Specification, 4.4) names every field and method that it uses.
 * Those that would end the worker or reach its own streams are pointed at {@link Worker}, and any
 * that could leave a trace in the JDK's classes makes the worker resign.
 */
final class Loader extends ClassLoader {
    private static final Pattern REPLACED = Pattern.compile(
            "java/lang/System\\.exit|java/io/FileDescriptor\\.(in|out|err)");
    private static final Pattern HARMLESS = Pattern.compile(
            "(?!(java|javax|jdk|sun|com/sun)/).*"
            + "|java/(io|lang|lang/runtime|math|nio|nio/charset|nio/file|text|time|util)/[^/]*"
            + "|java/util/(concurrent|concurrent/atomic|function|regex|stream)/[^/]*"
            + "|java/(awt/Point|lang/reflect/Array|lang/invoke/(LambdaMetafactory|StringConcatFactory))\\..*");
    private static final Pattern HARMFUL = Pattern.compile(
            ".*\\.(setDefault|setDefaultUncaughtExceptionHandler|setDaemon|getThreadGroup|\\w*Virtual\\w*|daemon)"
            + "|java/lang/System\\.(?!(in|out|err|set(In|Out|Err)|arraycopy|currentTimeMillis|nanoTime|gc"
            + "|lineSeparator|getProperty|getenv|identityHashCode)$).*"
            + "|java/lang/Runtime\\.(?!(getRuntime|gc|\\w+Memory)$).*"
            + "|java/lang/Class\\.(?!(desiredAssertionStatus|get(Simple)?Name|getComponentType)$).*"
            + "|java/lang/(ClassLoader|IO\\.|Module|Process|ThreadGroup).*"
            + "|java/util/(concurrent/(CompletableFuture|ForkJoin)|ServiceLoader|Timer).*|.*\\.deleteOnExit");

    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;
    /** The bytes after each tag, by the tag. */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_AT = 8;

    private static final Map<String, byte[]> FITTED = new ConcurrentHashMap<>();

    Loader() {
        super(getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        // Asking the JDK first for a class that is known to be the program's would cost an exception.
        return FITTED.containsKey(name) && findLoadedClass(name) == null
                ? findClass(name)
                : super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Worker.class.getName())) {
            return Worker.class;
        }
        try {
            if (!FITTED.containsKey(name)) {
                File file = new File(System.getProperty("java.class.path"), name.replace('.', '/') + ".class");
                FITTED.put(name, fit(Files.readAllBytes(file.toPath())));
            }
        } catch (IOException | RuntimeException unreadable) {
            Worker.resign();
        }
        byte[] bytes = FITTED.get(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    private static byte[] fit(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(COUNT_AT);
        int[] starts = new int[count];
        String[] texts = new String[count];
        int end = COUNT_AT + 2;
        int index = 1;
        while (index < count) {
            int tag = bytes[end];
            starts[index] = end + 1;
            if (tag == UTF8) {
                texts[index] = new DataInputStream(new ByteArrayInputStream(bytes, end + 1, bytes.length)).readUTF();
                if (texts[index].startsWith("/dev/")) {
                    Worker.resign();
                }
            }
            end += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 2 : 1;
        }

        for (int start : starts) {
            if (start > 0 && bytes[start - 1] >= FIELD && bytes[start - 1] <= INTERFACE_METHOD) {
                String owner = texts[file.getChar(starts[file.getChar(start)])];
                String member = owner + "." + texts[file.getChar(starts[file.getChar(start + 2)])];
                if (REPLACED.matcher(member).matches()) {
                    file.putChar(start, (char) (count + 1));
                } else if (!HARMLESS.matcher(member).matches() || HARMFUL.matcher(member).matches()) {
                    Worker.resign();
                }
            }
        }

        // Two more constants: the worker's name, and its class.
        file.putChar(COUNT_AT, (char) (count + 2));
        ByteArrayOutputStream fitted = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(fitted);
        writer.write(bytes, 0, end);
        writer.writeByte(UTF8);
        writer.writeUTF("gridlab/Worker");
        writer.writeByte(CLASS);
        writer.writeShort(count);
        writer.write(bytes, end, bytes.length - end);
        return fitted.toByteArray();
    }
}
