import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

/** 17837, with the stacks in padded lists and the pieces in parallel arrays. */
public final class Game {
    private Game() {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int side = in.nextInt();
        int count = in.nextInt();
        int[] down = {0, 0, 0, -1, 1};
        int[] right = {0, 1, -1, 0, 0};
        int[][] colour = new int[side + 2][side + 2];
        List<List<List<Integer>>> stacks = new ArrayList<>();
        for (int r = 0; r <= side + 1; r++) {
            stacks.add(new ArrayList<>());
            for (int c = 0; c <= side + 1; c++) {
                stacks.get(r).add(new ArrayList<>());
                colour[r][c] = r % (side + 1) == 0 || c % (side + 1) == 0 ? 2 : in.nextInt();
            }
        }
        int[] row = new int[count];
        int[] col = new int[count];
        int[] way = new int[count];
        for (int i = 0; i < count; i++) {
            row[i] = in.nextInt();
            col[i] = in.nextInt();
            way[i] = in.nextInt();
            stacks.get(row[i]).get(col[i]).add(i);
        }
        for (int turn = 1; turn <= 1000; turn++) {
            for (int i = 0; i < count; i++) {
                if (colour[row[i] + down[way[i]]][col[i] + right[way[i]]] == 2) {
                    way[i] += way[i] % 2 == 1 ? 1 : -1;
                }
                int r = row[i] + down[way[i]];
                int c = col[i] + right[way[i]];
                if (colour[r][c] == 2) {
                    continue;
                }
                List<Integer> from = stacks.get(row[i]).get(col[i]);
                List<Integer> lifted = from.subList(from.indexOf(i), from.size());
                List<Integer> group = new ArrayList<>(lifted);
                lifted.clear();
                if (colour[r][c] == 1) {
                    Collections.reverse(group);
                }
                for (int piece : group) {
                    row[piece] = r;
                    col[piece] = c;
                }
                stacks.get(r).get(c).addAll(group);
                if (stacks.get(r).get(c).size() >= 4) {
                    System.out.println(turn);
                    return;
                }
            }
        }
        System.out.println(-1);
    }
}
