// BOJ 14891. A recursion marks the gears it
// has seen, and shifts their teeth in place.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

const int N = 4;
int g[N][8];
bool seen[N];

void shift(int i, int d) {
    if (d == 1) {
        int saved = g[i][7];
        for (int k = 7; k > 0; k--)
            g[i][k] = g[i][k - 1];
        g[i][0] = saved;
    } else {
        int saved = g[i][0];
        for (int k = 0; k < 7; k++)
            g[i][k] = g[i][k + 1];
        g[i][7] = saved;
    }
}

void visit(int i, int d) {
    seen[i] = true;
    if (i > 0 && !seen[i - 1]) {
        if (g[i - 1][2] != g[i][6])
            visit(i - 1, -d);
    }
    if (i < N - 1 && !seen[i + 1]) {
        if (g[i][2] != g[i + 1][6])
            visit(i + 1, -d);
    }
    shift(i, d);
}

int main() {
    for (int i = 0; i < N; i++) {
        string teeth;
        cin >> teeth;
        for (int k = 0; k < 8; k++)
            g[i][k] = teeth[k] - '0';
    }
    int moves;
    cin >> moves;
    while (moves-- > 0) {
        int number, d;
        cin >> number >> d;
        fill(seen, seen + N, false);
        visit(number - 1, d);
    }
    int score = 0;
    for (int i = 0; i < N; i++)
        score += g[i][0] << i;
    cout << score << '\n';
    return 0;
}
