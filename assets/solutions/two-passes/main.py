# BOJ 14891. Two passes outward record each
# gear's direction; then the lists rotate.
g = []
for _ in range(4):
    g.append(list(map(int, input().strip())))


def move(n: int, d: int) -> None:
    turn = [0] * len(g)
    turn[n] = d
    for i in range(n, 0, -1):
        if g[i - 1][2] == g[i][6]:
            break
        turn[i - 1] = -turn[i]
    for i in range(n, len(g) - 1):
        if g[i][2] == g[i + 1][6]:
            break
        turn[i + 1] = -turn[i]
    for i in range(len(g)):
        if turn[i] == 1:
            g[i].insert(0, g[i].pop())
        elif turn[i] == -1:
            g[i].append(g[i].pop(0))


for _ in range(int(input())):
    number, d = map(int, input().split())
    move(number - 1, d)

score = 0
for i in range(4):
    score += g[i][0] << i
print(score)
