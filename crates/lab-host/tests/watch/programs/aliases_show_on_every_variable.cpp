#include <cstdio>
#include <cstring>
#include <functional>
#include <vector>
using namespace std;

int board[2][2], spare[2][2];
void bump(int &count) { count++; }  // => main:total 1 => bump:count 1
void mark(int rows[][2]) { rows[1][1] = 7; }  // => board [[0,0],[0,7]] => mark:rows [[0,0],[0,7]]
void grow(vector<int> &items) { items.push_back(4); }  // => main:items [1,4]
int &corner() { return board[0][0]; }
int tally() {
    static int calls = 0;
    return ++calls;  // => tally:calls 2
}

int main() {
    int total = 0;
    bump(total);
    mark(board);
    vector<int> items{1};
    grow(items);
    for (auto &item : items) item *= 2;  // => main:items [2,8]
    corner() = 3;  // => board [[3,0],[0,7]]
    memcpy(spare, board, sizeof board);  // => spare [[3,0],[0,7]]
    memset(board, 0, sizeof board);  // => board [[0,0],[0,0]]
    swap(board[0], spare[1]);  // => board [[0,7],[0,0]] => spare [[3,0],[0,0]]
    if (scanf("%d", &total) != 1) return 1;  // => main:total 3
    int (*now)[2] = board;
    now = spare;  // => main:now [[3,0],[0,0]]
    function<void(int)> fill = [&](int at) {
        if (at == 2) return;
        items[at] = 6;  // => main:items [6,6]
        fill(at + 1);
    };
    fill(0);
    tally(), tally();

    int **rows = new int *[2];
    for (int at = 0; at < 2; at++) rows[at] = new int[total]();
    rows[1][2] = 8;  // => main:rows [[0,0,0],[0,0,8]]
    delete[] rows[0];  // => main:rows [_,[0,0,8]]

    // These references lead nowhere, and the program never uses them.
    vector<vector<int>> large(100000, vector<int>(1));
    auto &dangling = large[0];
    vector<vector<int>>().swap(large);  // => main:large []
    auto &null = *large.data();
    items.clear();  // => main:items []
    printf("%d\n", now[0][0]);
}
