package gridlab;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;

/** Stand-ins for Java's buffered writers, which flush after every write. */
public final class Unbuffered {
    private Unbuffered() {
    }

    /** In place of a {@link BufferedWriter}. */
    public static class EagerBufferedWriter extends BufferedWriter {
        public EagerBufferedWriter(Writer sink) {
            super(sink);
        }

        public EagerBufferedWriter(Writer sink, int size) {
            super(sink, size);
        }

        @Override
        public void write(int character) throws IOException {
            super.write(character);
            flush();
        }

        @Override
        public void write(char[] characters, int start, int length) throws IOException {
            super.write(characters, start, length);
            flush();
        }

        @Override
        public void write(String text, int start, int length) throws IOException {
            super.write(text, start, length);
            flush();
        }
    }

    /** In place of a {@link PrintWriter}. */
    public static class EagerPrintWriter extends PrintWriter {
        public EagerPrintWriter(Writer sink) {
            this(sink, false);
        }

        public EagerPrintWriter(Writer sink, boolean flushesLines) {
            super(new EagerBufferedWriter(sink), flushesLines);
        }

        public EagerPrintWriter(OutputStream sink) {
            this(sink, false);
        }

        public EagerPrintWriter(OutputStream sink, boolean flushesLines) {
            this(new OutputStreamWriter(sink), flushesLines);
        }
    }

    /** In place of a {@link BufferedOutputStream}. */
    public static class EagerBufferedOutputStream extends BufferedOutputStream {
        public EagerBufferedOutputStream(OutputStream sink) {
            super(sink);
        }

        public EagerBufferedOutputStream(OutputStream sink, int size) {
            super(sink, size);
        }

        @Override
        public synchronized void write(int octet) throws IOException {
            super.write(octet);
            flush();
        }

        @Override
        public synchronized void write(byte[] octets, int start, int length) throws IOException {
            super.write(octets, start, length);
            flush();
        }
    }
}
