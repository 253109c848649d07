// 20058, with the ice in one flat array that counting the answer destroys.
#include <stdio.h>
#include <string.h>

static int side, ice[4096], spare[4096];

static int is_icy(int r, int c) {
    return r >= 0 && r < side && c >= 0 && c < side && ice[r * side + c] > 0;
}

static int chunk(int r, int c) {
    if (!is_icy(r, c)) return 0;
    ice[r * side + c] = 0;
    return 1 + chunk(r - 1, c) + chunk(r + 1, c) + chunk(r, c - 1) + chunk(r, c + 1);
}

int main(void) {
    int n = 0, casts = 0, level = 0, total = 0, largest = 0;
    if (scanf("%d %d", &n, &casts) != 2) return 1;
    side = 1 << n;
    for (int at = 0; at < side * side; at++)
        if (scanf("%d", &ice[at]) != 1) return 1;
    for (int cast = 0; cast < casts && scanf("%d", &level) == 1; cast++) {
        int mask = (1 << level) - 1;
        for (int at = 0; at < side * side; at++) {
            int r = at / side, c = at % side;
            spare[((r & ~mask) + (c & mask)) * side + (c | mask) - (r & mask)] = ice[at];
        }
        memcpy(ice, spare, sizeof ice);
        for (int at = 0; at < side * side; at++) {
            int r = at / side, c = at % side;
            int icy = is_icy(r - 1, c) + is_icy(r + 1, c) + is_icy(r, c - 1) + is_icy(r, c + 1);
            if (ice[at] > 0 && icy < 3) spare[at] -= 1;
        }
        memcpy(ice, spare, sizeof ice);
    }
    for (int at = 0; at < side * side; at++) total += ice[at];
    for (int at = 0; at < side * side; at++) {
        int size = chunk(at / side, at % side);
        if (size > largest) largest = size;
    }
    printf("%d\n%d\n", total, largest);
    return 0;
}
