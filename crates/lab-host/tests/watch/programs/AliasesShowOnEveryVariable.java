package study.week1;

import java.awt.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class AliasesShowOnEveryVariable {
    static int[][] room = new int[2][2]; // => room [[0,0],[0,0]]
    static int count; // => count 0

    static void warm(int[] row) {
        row[1] += 5; // => room [[0,5],[0,0]] => warm:row [0,5] => main:mine [[0,5],[0,0]]
    }

    static void descend(int depth, int... path) {
        if (depth > 0) {
            descend(depth - 1, 9);
            path[0] = depth; // => descend:path [1] => main:trail [1]
        }
    }

    public static void main(String[] args) {
        int rows = new Scanner(System.in).nextInt(); // => main:rows 3
        int[][] mine = room;
        warm(mine[0]);
        room[0][count++] = rows; // => room [[3,5],[0,0]] => count 1 => end warm:row [0,5]
        System.arraycopy(room[0], 0, room[1], 1, 1); // => room [[3,5],[0,3]]
        Arrays.stream(room).forEach(row -> Arrays.fill(row, 2)); // => room [[2,2],[2,2]]
        int[] trail = {0};
        descend(1, trail);

        List<Integer> stack = new ArrayList<>(Arrays.asList(1, 2, 3, 4));
        List<Integer> top = stack.subList(2, 4);
        Collections.reverse(top); // => main:stack [1,2,4,3]
        Deque<Integer> queue = new ArrayDeque<>();
        top.forEach(queue::addFirst); // => main:queue [3,4]
        top.clear(); // => main:stack [1,2]
        for (Iterator<Integer> it = stack.iterator(); it.hasNext(); queue.add(0)) { // => main:queue [3,4,0,0]
            if (it.next() == 1) {
                it.remove(); // => main:stack [2]
            }
        }
        while (queue.poll() != 4) { // => main:queue [0,0]
            stack.add(queue.size()); // => main:stack [2,3]
        }
        Map<Point, List<Integer>> cells = new HashMap<>();
        cells.computeIfAbsent(new Point(0, 1), key -> stack).add(7); // => main:cells {(x=0,y=1):[2,3,7]}
        cells.values().forEach(List::clear); // => main:stack []
        for (Map.Entry<Point, List<Integer>> entry : cells.entrySet()) {
            entry.setValue(null); // => main:cells {(x=0,y=1):_}
        }
        Integer[] boxed = {1, 2};
        Collections.reverse(Arrays.asList(boxed)); // => main:boxed [2,1]
        StringBuilder out = new StringBuilder("원");
        out.append('"').append(1); // => main:out "원\"1"
        Object[] mixed = {true, 'a', 2.0, 2.5, 1L << 40}; // => main:mixed [1,97,2,_,1099511627776]
        long[][] wide = new long[1000][1000];
        wide[1][1] = wide[999][999] = 1; // => main:wide [[0,0,0,0],[0,1,0,0],[0,0,0,0],[0,0,0,0]]
        System.out.println(count);
        System.exit(3);
    }
}
