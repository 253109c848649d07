//! Java programs. Most are only the body of `main`, which starts with the input in `n`.

use crate::Row;

const ECHO: [&str; 3] = ["0", "1", "2"];

pub fn in_full(source: &str) -> String {
    if source.contains("void main") {
        return source.into();
    }
    format!(
        "import java.io.*; import java.util.*;
        public class Main {{
            static int runs;
            static int down(int depth) {{ return depth == 0 ? 0 : down(depth - 1) * 2; }}
            public static void main(String[] args) throws Exception {{
                int n = System.in.read() - '0';
                {source}
            }}
        }}"
    )
}

#[rustfmt::skip]
pub const WARM: &[Row] = &[
    ("statics_in_a_package", ["0 1", "1 1", "2 1"], "package a.b; import java.util.*;
        class Solution {
            static Scanner in = new Scanner(System.in);
            static class Count { static long runs = 1L << 40; }
            enum Way { UP; int uses; }
            public static void main(String[] args) {
                Runnable count = () -> Way.UP.uses += (int) ++Count.runs;
                count.run();
                System.out.println(in.nextInt() + \" \" + Way.UP.uses);
                in.close();
                System.out.close();
            }
        }"),
    ("file_descriptors", ECHO, "import java.io.*;
        public class Main {
            static BufferedReader in = new BufferedReader(new FileReader(FileDescriptor.in));
            public static void main(String[] args) throws IOException {
                try (Writer out = new FileWriter(FileDescriptor.out)) { out.write(in.readLine()); }
            }
        }"),
    ("an_initializer_that_throws", ["!", "2", "1"], "public class Main {
            static int half = 2 / new java.util.Scanner(System.in).nextInt();
            public static void main(String[] args) { System.out.println(half); }
        }"),
    ("input.txt", ECHO, "System.setIn(new FileInputStream(\"input.txt\"));
        System.setOut(new PrintStream(\"output.txt\"));
        System.out.println(new Scanner(System.in).next());"),
    ("exits", ["0", "1!", "2!"], "System.out.print(n);
        try { System.exit(n); } catch (Throwable caught) { System.out.print(8); } finally { System.out.print(9); System.exit(0); }"),
    ("output_that_is_not_flushed", ["", "", "2"], "PrintWriter out = new PrintWriter(System.out);
        if (n == 0) System.out.write('0'); else out.print(n);
        if (n == 2) out.flush();"),
    ("an_exception_after_the_answer", ["0!", "1", "2"], "System.out.println(n); runs /= n;"),
    ("a_thread_with_a_big_stack", ["", "2", "1!"], "new Thread(null, () -> {
            System.out.println(down(200000) + 2 / n);
            if (n == 2) System.exit(4);
        }, \"\", 1 << 26).start();"),
];

#[rustfmt::skip]
pub const FRESH: &[Row] = &[
    ("a_property_of_the_run_before", ["7", "null", "null"], "if (n == 0) System.setProperty(\"left\", \"7\");
        System.out.println(System.getProperty(\"left\"));"),
    ("a_locale_of_the_run_before", ["true", "false", "false"], "if (n == 0) Locale.setDefault(new Locale(\"xx\"));
        System.out.println(Locale.getDefault().getLanguage().equals(\"xx\"));"),
    ("a_daemon_thread", ECHO, "Thread late = new Thread(() -> { try { Thread.sleep(60000); } catch (Exception e) {} });
        late.setDaemon(true); late.start(); System.out.println(n);"),
    ("a_shutdown_hook", ["0 9", "1 9", "2 9"], "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(9)));
        System.out.println(n);"),
    ("exit_by_reflection", ["0", "1!", "2!"], "System.out.println(n); System.class.getMethod(\"exit\", int.class).invoke(null, n);"),
    ("a_stack_that_overflows", ["0", "0", ""], "new Thread(null, () -> System.out.println(down(n / 2 * 200000)), \"\", 1 << 18).start();"),
];
