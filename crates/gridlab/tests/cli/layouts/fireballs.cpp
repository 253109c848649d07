// 20056, with the fireballs as structs in a vector, gathered each turn in a map of cells.
#include <iostream>
#include <map>
#include <vector>

struct Ball {
    int way, mass, speed, row, col;
};

static const int DOWN[] = {-1, -1, 0, 1, 1, 1, 0, -1}, RIGHT[] = {0, 1, 1, 1, 0, -1, -1, -1};

int main() {
    int side = 0, count = 0, turns = 0, total = 0;
    std::cin >> side >> count >> turns;
    std::vector<Ball> balls(count);
    for (Ball& ball : balls) std::cin >> ball.row >> ball.col >> ball.mass >> ball.speed >> ball.way;
    for (int turn = 0; turn < turns; turn++) {
        std::map<int, std::vector<Ball>> cells;
        for (Ball& ball : balls) {
            ball.row = (ball.row - 1 + (DOWN[ball.way] + side) * ball.speed) % side + 1;
            ball.col = (ball.col - 1 + (RIGHT[ball.way] + side) * ball.speed) % side + 1;
            cells[ball.row * 64 + ball.col].push_back(ball);
        }
        balls.clear();
        for (const auto& cell : cells) {
            const std::vector<Ball>& met = cell.second;
            int mass = 0, speed = 0, odd = 0, size = static_cast<int>(met.size());
            for (const Ball& ball : met) {
                mass += ball.mass;
                speed += ball.speed;
                odd += ball.way % 2;
            }
            if (size == 1) balls.push_back(met[0]);
            for (int way = odd % size == 0 ? 0 : 1; size > 1 && mass >= 5 && way < 8; way += 2)
                balls.push_back({way, mass / 5, speed / size, met[0].row, met[0].col});
        }
    }
    for (const Ball& ball : balls) total += ball.mass;
    std::cout << total << '\n';
}
