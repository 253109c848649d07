public class AnEndlessLoopLeavesItsStart {
    public static void main(String[] args) {
        int[] start = {1}; // => main:start [1]
        for (long turn = 0; ; turn++) {
            start[0] = (int) turn;
        }
    }
}
