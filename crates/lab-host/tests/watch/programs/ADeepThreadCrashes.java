import java.util.ArrayList;

public class ADeepThreadCrashes {
    static int sink(int depth) {
        return depth == 0 ? 0 : sink(depth - 1) + 1;
    }

    public static void main(String[] args) {
        new Thread(null, () -> {
            int deepest = sink(20000); // => main:deepest 20000
            new ArrayList<Integer>().remove(deepest); // => crash
        }, "deep", 1 << 26).start();
    }
}
