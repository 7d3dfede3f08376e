## The known mistakes: a title, the wrong rule, and what to look for in the code

mistakes-both = { $first } + { $second }

mistake-direction-not-reset = 방향을 되돌리지 않음
mistake-direction-not-reset-rule = 한쪽으로 전파하고 난 뒤의 방향을 그대로 가지고 반대쪽 전파를 시작합니다.
mistake-direction-not-reset-advice = 왼쪽과 오른쪽 반복문이 방향 변수를 함께 쓰는지 보고, 두 반복문 사이에서 처음 방향으로 되돌리세요.

mistake-neighbour-turned-first = 옆 톱니바퀴를 돌린 뒤 비교
mistake-neighbour-turned-first-rule = 따라 도는 톱니바퀴를 먼저 돌린 다음에 그 옆 톱니바퀴와 비교합니다.
mistake-neighbour-turned-first-advice = 비교하는 반복문 안에서 회전하고 있는지 보세요. 모든 방향을 먼저 정한 뒤 한꺼번에 돌려야 합니다.

mistake-one-side-only = 한쪽만 따라 돎
mistake-one-side-only-rule = 한쪽 톱니바퀴가 따라 돌면 반대쪽은 확인하지 않습니다.
mistake-one-side-only-advice = 왼쪽 검사와 오른쪽 검사 사이에 else나 return이 있는지 보세요. 한 번의 회전에 양쪽이 모두 돌 수 있습니다.

mistake-offset-not-wrapped = 오프셋이 범위를 벗어남
mistake-offset-not-wrapped-rule = 12시 위치를 누적한 값에 8을 한 번만 더하므로, 시계 방향으로 아홉 칸을 돌면 인덱스가 음수가 됩니다.
mistake-offset-not-wrapped-advice = (k + offset + 8) % 8 같은 식을 찾아보세요. 회전할 때마다 offset 자체를 0~7로 맞춰야 합니다.

mistake-compared-after-turning = 돌린 뒤에 비교
mistake-compared-after-turning-rule = 톱니바퀴를 먼저 돌린 다음에 맞닿은 극을 비교합니다.
mistake-compared-after-turning-advice = 비교보다 회전이 앞에 있는지 보세요. 맞닿은 극은 모두 회전하기 전에 읽어야 합니다.

mistake-adjacent-only = 바로 옆만 따라 돎
mistake-adjacent-only-rule = 바로 옆의 두 톱니바퀴만 따라 돕니다.
mistake-adjacent-only-advice = 반복문이나 재귀가 있어야 할 자리에 if만 있는지 보세요. 따라 돈 톱니바퀴도 그 옆을 돌릴 수 있습니다.

mistake-no-stop = 같은 극에서 멈추지 않음
mistake-no-stop-rule = 극이 같아 멈춘 곳 너머의 톱니바퀴도, 맞닿은 극이 다르기만 하면 돕니다.
mistake-no-stop-advice = 극이 같을 때 break가 빠졌는지 보세요. 그 너머의 톱니바퀴는 돌지 않습니다.

mistake-no-alternation = 방향이 번갈아 바뀌지 않음
mistake-no-alternation-rule = 따라 도는 톱니바퀴가 모두 처음 톱니바퀴의 반대 방향으로 돕니다.
mistake-no-alternation-advice = 방향을 반복문 밖에서 한 번만 뒤집는지 보세요. 한 칸 건너갈 때마다 방향이 바뀝니다.

mistake-stale-directions = 이전 회전의 방향이 남음
mistake-stale-directions-rule = 앞선 회전에서 정한 방향이 다음 회전까지 남아 있습니다.
mistake-stale-directions-advice = 방향 배열을 한 번만 만들고 계속 쓰는지 보세요. 회전을 시작할 때마다 초기화해야 합니다.

mistake-left-skips-first = 1번 톱니바퀴가 따라 돌지 않음
mistake-left-skips-first-rule = 왼쪽으로 가는 전파가 1번 톱니바퀴에 닿지 않습니다.
mistake-left-skips-first-advice = 왼쪽으로 가는 반복문의 범위를 보세요. 한 칸 일찍 끝납니다.

mistake-directions-swapped = 회전 방향이 반대
mistake-directions-swapped-rule = 1을 반시계 방향으로 처리합니다.
mistake-directions-swapped-advice = 회전하는 부분을 보세요. 시계 방향은 마지막 톱니가 맨 앞으로 옵니다.

mistake-shift-smears = 밀면서 톱니를 덮어씀
mistake-shift-smears-rule = 시계 방향으로 밀 때 0번 톱니가 나머지 톱니를 덮어씁니다.
mistake-shift-smears-advice = i가 커지는 반복문 안의 a[i] = a[i - 1]을 찾아보세요. 7부터 거꾸로 옮겨야 합니다.

mistake-same-poles-drive = 같은 극일 때 돎
mistake-same-poles-drive-rule = 극이 같을 때 돌고, 다를 때 멈춥니다.
mistake-same-poles-drive-advice = !=가 있어야 할 자리에 ==가 있는지 보세요. 맞닿은 극이 서로 다를 때 돕니다.

mistake-wrong-contact = 엉뚱한 톱니를 비교
mistake-wrong-contact-rule = 맞닿지 않은 톱니끼리 비교합니다.
mistake-wrong-contact-advice = 인덱스를 보세요. 0부터 셀 때 왼쪽 톱니바퀴의 2번 톱니와 오른쪽 톱니바퀴의 6번 톱니가 맞닿습니다.

mistake-negative-modulo = 음수 나머지
mistake-negative-modulo-rule = 12시 위치를 음수가 될 수 있는 나머지로 계산합니다.
mistake-negative-modulo-advice = (k + offset) % 8 같은 식을 찾아보세요. C, C++, Java, JavaScript에서 -1 % 8은 -1입니다. 1을 빼는 대신 7을 더하세요.

mistake-score-every-move = 회전마다 점수를 더함
mistake-score-every-move-rule = 회전할 때마다 점수를 더합니다.
mistake-score-every-move-advice = 회전 반복문 안에서 점수를 계산하는지 보세요. 점수는 마지막 회전이 끝난 뒤 한 번만 셉니다.

mistake-wrong-weights = 톱니바퀴별 점수가 틀림
mistake-wrong-weights-rule = 톱니바퀴의 점수가 1, 2, 4, 8이 아닙니다.
mistake-wrong-weights-advice = 점수를 보세요. 2 * i는 마지막이 6이 되고, 2 ^ i는 거듭제곱이 아니라 XOR입니다. 1 << i를 쓰세요.
