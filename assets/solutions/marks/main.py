# BOJ 14891. A recursion marks the gears it
# has seen, and shifts their teeth in place.
g = []
for _ in range(4):
    g.append(list(map(int, input().strip())))


def shift(i: int, d: int) -> None:
    if d == 1:
        saved = g[i][7]
        for k in range(7, 0, -1):
            g[i][k] = g[i][k - 1]
        g[i][0] = saved
    else:
        saved = g[i][0]
        for k in range(7):
            g[i][k] = g[i][k + 1]
        g[i][7] = saved


def visit(i: int, d: int) -> None:
    seen[i] = True
    if i > 0 and not seen[i - 1]:
        if g[i - 1][2] != g[i][6]:
            visit(i - 1, -d)
    if i < len(g) - 1 and not seen[i + 1]:
        if g[i][2] != g[i + 1][6]:
            visit(i + 1, -d)
    shift(i, d)


for _ in range(int(input())):
    number, d = map(int, input().split())
    seen = [False] * len(g)
    visit(number - 1, d)

score = 0
for i in range(4):
    score += g[i][0] << i
print(score)
