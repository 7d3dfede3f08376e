## Reading a script

read-failed = 읽을 수 없습니다: { $reason }
read-too-large = 크기가 제한({ $limit } MiB)을 넘습니다
read-binary = 바이너리 파일입니다. UTF-8, UTF-16, CP949 텍스트여야 합니다
read-empty = 내용이 없습니다. 10101100처럼 톱니가 8개인 톱니바퀴가 있어야 합니다
read-no-gears = 톱니바퀴가 없습니다. 10101100처럼 톱니 8개를 적은 줄이 있어야 합니다
read-moves-without-gears = 회전만 있고 톱니바퀴가 없습니다. 톱니바퀴를 먼저 적거나, 창에서 열어 화면의 톱니바퀴에 적용하세요
read-header-too-long = { $format } 형식에서는 여기에 수가 아니라 톱니바퀴가 와야 합니다
read-missing-gear-count = 이 톱니바퀴 앞에 톱니바퀴의 개수가 있어야 합니다
read-missing-swea-header = 이 톱니바퀴 앞에 회전 횟수가, 첫 케이스 앞에는 케이스 개수가 있어야 합니다
read-move-count-first = 톱니바퀴 앞에 회전 횟수만 오는 형식은 없습니다. 톱니바퀴 뒤에 적으세요
read-zero-gears = 톱니바퀴는 적어도 하나 있어야 합니다. 1 이상의 수를 적으세요
read-bad-count = “{ $found }”: 개수는 0 이상의 정수여야 합니다
read-count-too-large = 개수({ $found })가 제한({ $limit })을 넘습니다
read-bad-pole = “{ $found }”: 극은 0이나 1(또는 N이나 S)이어야 합니다
read-tooth-count = 톱니는 8개여야 하는데 { $found }개입니다
read-few-gears = 톱니바퀴가 { $wanted }개여야 하는데 { $found }개뿐입니다
read-many-gears = 톱니바퀴가 너무 많습니다. { $wanted }번 톱니바퀴 다음에는 회전이 와야 합니다
read-fifth-gear = 다섯 번째 톱니바퀴입니다. 여기에 회전이 오거나, 첫 줄에 톱니바퀴의 개수가 있어야 합니다
read-try-swea = { $problem }. 첫 줄이 빠진 SWEA 케이스라면 맨 위에 1을 한 줄 넣으세요
read-no-such-gear = { $found }번 톱니바퀴는 없습니다. 1번부터 { $gears }번까지여야 합니다
read-bad-direction = “{ $found }”: 방향은 1이나 -1(또는 cw나 ccw)이어야 합니다
read-not-a-move = “{ $found }”: 회전은 3 -1처럼 번호와 방향으로 적어야 합니다. 주석이라면 #으로 시작하세요
read-half-move = “{ $found }” 뒤에 방향(1이나 -1)이 빠졌습니다
read-few-moves = 회전 횟수는 { $count }회인데 { $found }회 만에 케이스가 끝납니다
read-too-many-moves = 회전이 제한({ $limit }회)을 넘습니다
read-stray-among-moves = “{ $found }”: 수가 혼자 있습니다. 3 -1처럼 회전을 적거나, 답이라면 앞에 “정답:”을 붙이세요
read-extra-moves = 회전 횟수가 { $count }회이므로, 채점 사이트와 마찬가지로 여기부터 나오는 회전 { $extra }회는 무시합니다
read-case-count = 케이스가 { $count }개라고 적혀 있지만 실제로는 { $found }개입니다
read-wrong-answer = 적힌 답은 { $stated }이지만 정답은 { $answer }입니다
read-maybe-swea = boj15662로 읽었지만 톱니가 띄어 쓰여 있습니다. 첫 줄이 빠진 SWEA 케이스라면 맨 위에 1을 한 줄 넣으세요
read-stray-number = “{ $found }”: 어느 케이스에도 속하지 않아 건너뛰었습니다
read-passed-over = “{ $found }”: 건너뛰었지만 회전이나 개수일 수 있습니다. 회전은 하나씩 3 -1처럼 적고, 주석은 #으로 시작하세요
read-contrary = “{ $found }”: 건너뛰었지만 앞의 회전을 바꾸는 말일 수 있습니다. 방향은 1이나 -1로 적고, 주석은 #으로 시작하세요
read-taken-as-move = “{ $found }”: 회전({ $cause })으로 읽었습니다. 다른 뜻이라면 회전은 3 -1처럼 적고, 주석은 #으로 시작하세요
read-taken-as-move-count = “{ $found }”: 회전 횟수로 읽었습니다. 아니라면 이 줄을 #으로 시작하세요
read-taken-as-gear-count = 이 4를 톱니바퀴의 개수로 보고 boj15662로 읽었습니다. 제목의 일부라면 이 줄을 #으로 시작하세요
read-not-taken-as-gear-count = 이 4를 제목의 일부로 보고 boj14891로 읽었습니다. 톱니바퀴의 개수라면 한 줄에 따로 적으세요
read-case-without-moves = 이 톱니바퀴들은 회전이 없는 별도의 케이스로 읽었습니다. 메모라면 각 줄을 #으로 시작하세요
read-gears-in-notes = 이 톱니바퀴들은 온전한 케이스가 아니어서, 여기부터는 메모로 보고 건너뛰었습니다
read-gears-out-of-order = { $found }번 톱니바퀴가 { $last }번 뒤에 나옵니다. 왼쪽부터 차례대로 적으세요
read-too-many-gears = 톱니바퀴가 제한({ $limit }개)을 넘습니다
read-more-warnings = 그 밖에 { $count }건

## Writing a script

write-no-fit = { $format } 형식은 톱니바퀴가 4개여야 하는데 { $case }번 케이스는 { $gears }개입니다. boj15662는 몇 개든 됩니다
write-past-limits = { $format }의 제한은 회전 1~{ $most_moves }회, 톱니바퀴 { $most_gears }개까지인데 회전 { $moves }회, 톱니바퀴 { $gears }개입니다
write-many-cases = 케이스가 { $cases }개이지만 { $format }에서는 한 번에 { $most }개까지만 주어집니다
