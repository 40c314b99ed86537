#include <iostream>
int main() {
    std::string row;
    std::cin >> row >> row >> row;
    int n = 5 - row.rfind('x');
    for (std::cout << n << "\n"; n > 0; n--) std::cout << "x r\n";
}
