// A right solution that keeps each gear's offset. The tests set FORMAT.
#include <iostream>
#include <string>
#include <vector>
#define FORMAT 14891

struct Gear {
    std::string teeth;
    int offset = 0;
    char at(int k) const { return teeth.at(((k + offset) % 8 + 8) % 8); }
};

int read() {
    int number = 0;
    std::cin >> number;
    return number;
}

int main() {
    const int cases = FORMAT == 4013 ? read() : 1;
    for (int number = 1; number <= cases; number++) {
        int moves = FORMAT == 4013 ? read() : 0;
        std::vector<Gear> row(FORMAT == 15662 ? read() : 4);
        for (Gear &gear : row)
            for (char pole; gear.teeth.size() < 8 && std::cin >> pole;) gear.teeth += pole;
        if (FORMAT != 4013) moves = read();
        while (moves-- > 0) {
            const int driver = read() - 1;
            const int direction = read();
            int first = driver, last = driver;
            while (first > 0 && row.at(first - 1).at(2) != row.at(first).at(6)) first--;
            while (last + 1 < int(row.size()) && row.at(last).at(2) != row.at(last + 1).at(6)) last++;
            for (int i = first; i <= last; i++) row.at(i).offset -= (i + driver) % 2 ? -direction : direction;
        }
        int score = 0;
        for (size_t i = 0; i < row.size(); i++) score += (row[i].at(0) == '1') * (FORMAT == 15662 ? 1 : 1 << i);
        if (FORMAT == 4013) std::cout << '#' << number << ' ';
        std::cout << score << '\n';
    }
}
