/* A right solution. The tests set FORMAT, and make mistakes by replacing pieces of it. */
#include <stdio.h>
#include <string.h>
#define FORMAT 14891

int count = 4, teeth[1000][8], way[1000];

void turn(int *gear, int direction) {
    int saved;
    if (direction == 1) {
        saved = gear[7];
        for (int i = 7; i > 0; i--) gear[i] = gear[i - 1];
        gear[0] = saved;
    } else if (direction == -1) {
        saved = gear[0];
        for (int i = 0; i < 7; i++) gear[i] = gear[i + 1];
        gear[7] = saved;
    }
}

int drives(int left) { return teeth[left][2] != teeth[left + 1][6]; }

void play(int driver, int direction) {
    memset(way, 0, sizeof way);
    way[driver] = direction;
    int now = direction;
    for (int i = driver - 1; i >= 0; i--) {
        if (!drives(i)) break;
        way[i] = now = -now;
    }
    now = direction; /* again */
    for (int i = driver + 1; i < count; i++) {
        if (!drives(i - 1)) break;
        way[i] = now = -now;
    }
    for (int i = 0; i < count; i++) turn(teeth[i], way[i]);
}

int score(void) {
    int sum = 0;
    for (int i = 0; i < count; i++) sum += teeth[i][0] * (FORMAT == 15662 ? 1 : 1 << i);
    return sum;
}

int main(void) {
    int cases = 1;
    if (FORMAT == 4013) scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        int moves = 0, answer = 0, driver = 1, direction = 1;
        if (FORMAT == 4013) scanf("%d", &moves);
        if (FORMAT == 15662) scanf("%d", &count);
        for (int i = 0; i < 8 * count; i++) scanf("%1d", &teeth[i / 8][i % 8]);
        if (FORMAT != 4013) scanf("%d", &moves);
        for (int move = 0; move < moves; move++) {
            scanf("%d %d", &driver, &direction);
            play(driver - 1, direction);
            answer = score();
        }
        if (FORMAT == 4013) printf("#%d ", number);
        printf("%d\n", answer);
    }
    return 0;
}
