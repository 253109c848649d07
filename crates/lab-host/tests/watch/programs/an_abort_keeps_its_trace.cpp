#include <vector>

int main() {
    std::vector<int> items{1};
    items.push_back(2);  // => main:items [1,2]
    return items.at(2);  // => crash
}
