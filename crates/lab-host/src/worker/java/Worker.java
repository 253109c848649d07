package gridlab;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.Charset;

/**
 * Runs one Java program on case after case, each time in new classes, so with new statics.
 *
 * <p>The protocol is in ../mod.rs. The public members are those that {@link Loader} puts in the
 * place of the JDK's. There are no lambdas here, since the first costs a JVM some 50 ms.
 */
public final class Worker extends ThreadGroup implements Runnable {
    /** Stands for {@link FileDescriptor#in}. */
    public static FileDescriptor in;
    /** Stands for {@link FileDescriptor#out}. */
    public static FileDescriptor out;
    /** Stands for {@link FileDescriptor#err}. */
    public static FileDescriptor err;

    private static Closeable[] files;
    private static volatile int status;
    private static volatile boolean hasExited;

    private final String entryPoint;

    private Worker(String entryPoint) {
        super("main");
        this.entryPoint = entryPoint;
    }

    /** Serves the program whose main class is {@code args[0]}. */
    public static void main(String[] args) {
        InputStream orders = System.in;
        PrintStream replies = System.out;
        Worker worker = new Worker(args[0]);
        try {
            replies.println(0);
            while (orders.read() >= 0) {
                replies.println(worker.play());
            }
        } catch (IOException | InterruptedException error) {
            error.printStackTrace();
        } finally {
            resign();
        }
    }

    /** Stands for {@link System#exit}. The program unwinds, but nothing more of it comes out. */
    public static synchronized void exit(int code) throws IOException {
        if (!hasExited) {
            status = File.separatorChar == '/' ? code & 0xFF : code;
            hasExited = true;
            closeFiles();
        }
        throw new Error("the program has exited");
    }

    /** Leaves the case to a fresh process. */
    static void resign() {
        Runtime.getRuntime().halt(1);
    }

    /** Runs the program until its last thread ends, and gives the exit status. */
    private int play() throws IOException, InterruptedException {
        FileInputStream stdin = new FileInputStream(".stdin");
        // They are new and empty. Some file systems flush one that is truncated and then written.
        FileOutputStream stdout = new FileOutputStream(".stdout", true);
        FileOutputStream stderr = new FileOutputStream(".stderr", true);
        files = new Closeable[] {stdin, stdout, stderr};
        in = stdin.getFD();
        out = stdout.getFD();
        err = stderr.getFD();
        System.setIn(new BufferedInputStream(stdin));
        System.setOut(printStream(stdout));
        System.setErr(printStream(stderr));
        status = 0;
        hasExited = false;

        Thread[] running = {new Thread(this, this, "main")};
        running[0].start();
        do {
            running[0].join();
        } while (enumerate(running) > 0);
        // The JVM flushes nothing at its end, so neither does this.
        closeFiles();
        if (System.in instanceof FileInputStream) {
            // Windows cannot remove a file that is open.
            System.in.close();
        }
        return status;
    }

    /** The program's main thread. */
    @Override
    public void run() {
        try {
            Method main = Class.forName(entryPoint, false, new Loader()).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            fail(thrown.getCause());
        } catch (ReflectiveOperationException | RuntimeException unusual) {
            resign();
        } catch (Error thrownByInitializer) {
            fail(thrownByInitializer);
        }
    }

    private void fail(Throwable error) {
        synchronized (Worker.class) {
            status = hasExited ? status : 1;
        }
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), error);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        // The stack and the heap are not those of a fresh process.
        if (error instanceof VirtualMachineError) {
            resign();
        }
        if (!hasExited) {
            super.uncaughtException(thread, error);
        }
    }

    private static PrintStream printStream(FileOutputStream file) throws IOException {
        String encoding = System.getProperty("stdout.encoding", Charset.defaultCharset().name());
        return new PrintStream(new BufferedOutputStream(file), true, encoding);
    }

    private static void closeFiles() throws IOException {
        for (Closeable file : files) {
            file.close();
        }
    }
}
