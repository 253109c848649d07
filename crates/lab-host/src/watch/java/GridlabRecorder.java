package gridlab;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Writes the trace, in the lines that {@code wire.rs} describes.
 *
 * <p>Its limit counts bytes written and items read, so a trace ends at the same place on any machine. The tracer
 * has no lambda, since the JVM is slow to link a program's first.
 */
final class GridlabRecorder implements Thread.UncaughtExceptionHandler {
    private static final int BYTES = Integer.parseInt(System.getenv("GRIDLAB_BYTES"));
    /** Room for the lines that may follow the last change. */
    private static final int SPARE_BYTES = 4096;
    private static final int ITEMS_PER_BYTE = 4;

    private final GridlabObjects objects = new GridlabObjects(this);
    private final StringBuilder lines = new StringBuilder();
    private final ByteBuffer file;
    private int room = BYTES;
    private int look;
    private int line;
    private volatile boolean isRecording = true;

    GridlabRecorder() {
        try (RandomAccessFile trace = new RandomAccessFile(System.getenv("GRIDLAB_TRACE"), "rw");
                InputStream variables = GridlabRecorder.class.getResourceAsStream("/variables.jsonl")) {
            file = trace.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, BYTES + SPARE_BYTES);
            for (int next = variables.read(); next >= 0; next = variables.read(), room--) {
                file.put((byte) next);
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        Thread.setDefaultUncaughtExceptionHandler(this);
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable error) {
        Throwable cause = error instanceof ExceptionInInitializerError ? error.getCause() : error;
        for (StackTraceElement frame : cause.getStackTrace()) {
            if (!frame.getClassName().matches("(java|jdk|sun|gridlab)\\..*") && frame.getLineNumber() > 0) {
                put("{\"crash\":" + frame.getLineNumber() + "}\n");
                break;
            }
        }
        System.err.print("Exception in thread \"" + thread.getName() + "\" ");
        error.printStackTrace();
    }

    boolean isRecording() {
        return isRecording;
    }

    synchronized int lastLine() {
        return line;
    }

    synchronized void stop() {
        if (isRecording) {
            put("{\"cut\":true}\n");
        }
        isRecording = false;
    }

    synchronized void note(String word, String function) {
        if (isRecording) {
            lines.append("{\"").append(word).append("\":\"").append(function).append("\"}\n");
            finish();
        }
    }

    synchronized void set(int at, int variable, Object value) {
        if (begin(at)) {
            if (!(value instanceof Integer)) {
                objects.reread(value);
            }
            write(variable, "", objects.show(value));
            finish();
        }
    }

    synchronized void changed(int at, List<Object> changed) {
        if (begin(at)) {
            for (Object object : changed) {
                objects.reread(object);
            }
            finish();
        }
    }

    synchronized void sweep(int at) {
        if (begin(at)) {
            objects.rereadAll();
            finish();
        }
    }

    private boolean begin(int at) {
        look++;
        line = at;
        return isRecording;
    }

    private void finish() {
        try {
            while (objects.hasUnread() && room > lines.length()) {
                room -= 1 + objects.writeNext() / ITEMS_PER_BYTE;
            }
        } catch (IllegalAccessException | RuntimeException error) {
            room = 0;
        }
        byte[] bytes = lines.toString().getBytes(StandardCharsets.UTF_8);
        lines.setLength(0);
        room -= bytes.length;
        if (room > 0) {
            file.put(bytes);
        } else {
            stop();
        }
    }

    private void put(String text) {
        file.put(text.getBytes(StandardCharsets.UTF_8));
    }

    void write(int target, String path, String value) {
        lines.append('[').append(look).append(',').append(line).append(',').append(target);
        lines.append(",[").append(path).append("],").append(value).append("]\n");
    }
}
