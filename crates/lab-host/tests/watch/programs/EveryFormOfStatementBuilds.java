import static java.util.Arrays.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

public class EveryFormOfStatementBuilds {
    static final int SIZE;
    static final int ONE = 1;
    static int score;

    static {
        SIZE = 2; // => SIZE 2
    }

    interface Limits {
        int MOST = 9;

        default int least() { int least = -MOST; return least; } // => Limits.least:least -9
    }

    enum Heading {
        UP, DOWN { @Override Heading flip() { return UP; } };

        static int flips = 1; // => flips 1

        Heading flip() { return values()[1]; }
    }

    record Spot(int row, int col) {
        Spot {
            row = Math.abs(row);
        }
    }

    static class Piece {
        final int id;
        int row;

        Piece(int id) { this.id = id; }
    }

    static class Fish extends Piece implements Limits {
        Heading heading = Heading.UP;
        Fish next = this;

        Fish() {
            this(7);
            row = least(); // => Fish:this (id=7,row=-9,heading=0,next=_)
        }

        Fish(int id) { super(id); }

        void add(int rows) {
            super.row += rows; // => main:fishes [(id=7,row=1,heading=0,next=_)]
            heading = heading.flip(); // => main:fishes [(id=7,row=1,heading=1,next=_)]
        }
    }

    int turns;

    class Clock {
        static final int STEP = 2;

        void tick() {
            turns += STEP; // => main:game (turns=2)
        }
    }

    static int forever(int left) {
        while (true) if (--left < 0) return left; // => forever:left -1
    }

    public static void main(String[] args) throws Exception {
        var fishes = new ArrayList<Fish>(List.of(new Fish()));
        fishes.forEach(fish -> fish.add(10));
        var spot = new Spot(-1, 2); // => main:spot (row=1,col=2)
        var game = new EveryFormOfStatementBuilds();
        game.new Clock().tick();
        game.score = 4; // => score 4
        EveryFormOfStatementBuilds.score++; // => score 5
        new Runnable() {
            int own;

            public void run() {
                own++; // => run:this (own=1)
                score *= 2; // => score 10
            }
        }.run();
        IntSupplier next = () -> ++score; // => score 11
        int late, never;
        final int once;
        if (next.getAsInt() > 0 && (late = 3) > 0) once = late; else once = 0; // => main:late 3 => main:once 3
        byte small = 1;
        char letter = 'a';
        System.out.println((small += 1) + " " + letter++ + (letter)--); // => main:small 2
        int[] cells = new int[SIZE];
        outer:
        for (int row = 0, col; ; row++) // => main:row 1
            for (col = 0; col < SIZE; col++)
                if (row == 1) break outer; else cells[col] = col + 1; // => main:cells [1,2]
        do cells[0]--; while (cells[0] > -1); // => main:cells [-1,2]
        switch (once) {
            case ONE: int shared = 1; break;
            default: shared = 2; // => main:shared 2
        }
        List<Integer> stack = new ArrayList<>(List.of(5, 6));
        switch (once) {
            case 3 -> fill(cells, 8); // => main:cells [8,8]
            default -> stack.clear();
        }
        int top = switch (once) { // => main:top 6
            case 3 -> stack.remove(1); // => main:stack [5]
            default -> { yield cells[0]++; }
        };
        try {
            cells[SIZE] = 1;
        } catch (ArrayIndexOutOfBoundsException error) {
            cells[0] = forever(2); // => main:cells [-1,8]
        }
        Object any = stack;
        if (!(any instanceof List<?> list)) return;
        list.clear(); // => main:stack []
        System.out.println(spot + " " + top + Heading.flips);
    }
}
