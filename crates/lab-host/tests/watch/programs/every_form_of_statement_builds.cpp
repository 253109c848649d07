#include <algorithm>
#include <cassert>
#include <cstdio>
#include <vector>
#pragma GCC optimize("O3")
#define FOR(i, n) for (int(i) = 0; (i) < (n); (i)++)
#define rep(i, a, b) \
    for (int i = a; i < b; i++)
#define SWAP(a, b) do { auto was = a; a = b; b = was; } while (0)
#define int long long
#define x first
using namespace std;

int map[1][2], y1, size, data, clock[1];
namespace game { int round; }
constexpr int square(int n) { return n * n; }
template <class T> void add(T &to, int more = 1) { to += more; }  // => y1 1
void first_move() { map[0][0] = 1; }  // => map [[1,0]]
void (*moves[])() = {first_move};
int falls_off(int n) { if (n > 0) return n; }
#ifdef LOCAL
void trace(char) {
#else
void trace() {
#endif
}

signed main() {
    int x = 0, other[square(1)] = {2};
    FOR(i, 3) { x += i; }  // => main:x 3 => main:i 3
    rep(i, 0, 1) rep(j, 0, 2) if (i) x = 0; else if (j) x++; else continue;  // => main:x 4
    SWAP(x, other[0]);  // => main:x 2 => main:other [4]
    add(y1), trace();
    moves[0]();
    ::size = falls_off(5);  // => size 5
    game::round++;  // => game::round 1
    switch (x) {
    case 1: int unused; unused = 1; break;
    case 2: { int inner = 3; x = inner; }  // => main:inner 3
    default: clock[0]++;  // => clock [1]
    }
    goto past;
    int skipped;
past:
    while (int left = x--) y1 += left;  // => y1 7 => main:x -1
    do y1--; while (y1 > 5);  // => y1 5
    for (;;) break;
    if (int half = y1 / 2; half < y1 && y1 > (half)) y1 = half;  // => y1 2
    vector<int> items{1, 2};
    for_each(items.begin(), items.end(), [](int &item) { if (item == 2) return; item = 0; });  // => main:items [0,2]
    auto down = [&](auto &&self, int n) -> void { if (n) y1++, self(self, n - 1); };  // => y1 4
    down(down, 2);
    try { throw y1; } catch (int thrown) { x = thrown; }  // => main:x 4
    assert(x == 4);
    printf("%lld %d\n", x, __LINE__);
}
