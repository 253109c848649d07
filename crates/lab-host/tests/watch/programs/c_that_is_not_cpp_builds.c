#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#define size 2

typedef struct node { int value; struct node *next; } Node;
typedef int Row[size];
enum heading { UP, DOWN } new = DOWN;  // => new 1
struct game { Row rows[2]; bool over; } class;
int clock[2], time;
FILE *input;

void fill(int n, int cells[][n], Row this) {
    static int calls;
    calls++;  // => fill:calls 1
    cells[1][1] = 4;  // => main:late [[0,0],[0,4]]
    this[0] = 2;  // => class (rows=[[0,0],[2,0]],over=0)
}

void end(struct game *game) { game->over = true; }  // => class (rows=[[0,0],[2,0]],over=1)

int main() {
    register int n = 2, i;
    int late[n][n];
    for (i = 0; i < 4; i++) late[i / 2][i % 2] = 0;
    fill(n, late, class.rows[1]);
    end(&class);
    Node *ring = malloc(sizeof(Node));
    ring->value = 3, ring->next = ring;  // => main:ring (value=3)
    int **rows = calloc(n, sizeof *rows);
    for (int at = 0; at < n; at++) rows[at] = calloc(3, sizeof(int));
    rows[1][1] = 5;  // => main:rows [[0,0,0],[0,5,0]]
    free(rows[0]);  // => main:rows [_,[0,5,0]]
    switch (n) {
    case 1: time = 1; int passed = 4;
    case 2: time += 2;  // => time 2
    }
    goto out;
    int skipped = 2;
out:
    clock[1] = 1;  // => clock [0,1]
    printf("%d\n", time + ring->value + rows[1][1]);
    _Exit(3);
}
