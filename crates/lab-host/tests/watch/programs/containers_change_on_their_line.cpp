#include <array>
#include <bitset>
#include <deque>
#include <iostream>
#include <list>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
using namespace std;

int big[500][500], row[100];
deque<int> cells[2][2];

int main() {
    int n, m;
    cin >> n >> m;  // => main:n 3 => main:m 4
    big[1][2] = 7;  // => big [[0,0,0,0],[0,0,7,0],[0,0,0,0],[0,0,0,0]]
    row[7] = row[8] = 1;  // => row [0,0,0,0,0,0,0,1]
    cells[1][0].push_front(5);  // => cells [[[],[]],[[5],[]]]
    cells[1][0][0]++;  // => cells [[[],[]],[[6],[]]]
    vector<int> sized(n);  // => main:sized [0,0,0]
    vector<vector<int>> grid(n - 1, vector<int>(m - 2));  // => main:grid [[0,0],[0,0]]
    grid[1][0] = 2;  // => main:grid [[0,0],[2,0]]
    vector<int> late[n];
    late[1].push_back(2);  // => main:late [[],[2],[]]
    vector<bool> flags(2);
    flags[1] = true;  // => main:flags [0,1]
    bitset<3> bits(2);  // => main:bits [0,1,0]
    array<array<short, 2>, 2> square{};
    square[1][0] = -4;  // => main:square [[0,0],[-4,0]]
    list<long long> chain{1LL << 40};  // => main:chain [1099511627776]
    queue<pair<int, int>> waiting;
    waiting.push({1, 2}), waiting.push({3, 4});  // => main:waiting [[1,2],[3,4]]
    stack<int> pile;
    pile.push(1), pile.push(2);  // => main:pile [1,2]
    priority_queue<int> best;
    best.push(1), best.push(9);  // => main:best [9,1]
    set<int> kinds{3, 1};  // => main:kinds [1,3]
    map<pair<int, int>, vector<int>> at;
    at[{1, 2}].push_back(3);  // => main:at {[1,2]:[3]}
    unordered_map<int, int> counts;
    if (counts[4]) return 1;  // => main:counts {4:0}
    tuple<int, char, double, double> mixed{1, 'a', 2.0, 0.5};  // => main:mixed [1,97,2,_]
    auto [first, second] = waiting.back();  // => main:first 3 => main:second 4
    string word = "a\"b";
    word[0] = 'c';  // => main:word "c\"b"
    cout << first + second << word << '\n';
}
