#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

typedef struct { int row, col; } Spot;
enum class Heading : char { Up, Down };
struct { int sides[2]; } nameless;
class Fish {
    int weight = 1;
    Heading heading = Heading::Down;
    unsigned age : 3;
    static int meals;

public:
    Fish() : age(2) {}
    void grow() {
        weight++;  // => main:shark (weight=2,heading=1,age=2,at=(row=1,col=2))
        meals++;  // => Fish::meals 1
    }
};
int Fish::meals = 0;
struct Shark : Fish { Spot at{1, 2}; };
template <class T, int N> struct Ring {
    T items[N];
    int head;
    void push(T item) { items[head++] = item; }  // => main:ring (items=[3,0],head=1)
};
struct Tree { int value; vector<Tree> children; };
struct Solver {
    int board[2] = {0, 0};
    void run();
};
void Solver::run() { board[1] = 9; }  // => Solver:this (board=[0,9])
vector<Spot> cells[1][2];
bool before(Spot a, Spot b) { return a.row < b.row; }

int main() {
    nameless.sides[1] = 4;  // => nameless (sides=[0,4])
    Shark shark;
    shark.grow();
    Ring<int, 2> ring{};
    ring.push(3);
    Tree tree{1, {}};
    tree.children.push_back(tree);  // => main:tree (value=1,children=[_])
    Solver().run();
    cells[0][1] = {{5, 1}, {4, 2}};
    sort(cells[0][1].begin(), cells[0][1].end(), before);  // => cells [[[],[(row=4,col=2),(row=5,col=1)]]]
    int count = 0;
    struct Local { int count; void set() { count = 8; } } local{0};  // => main:local (count=8)
    local.set();
    printf("%d\n", count);
}
