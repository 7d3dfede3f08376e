// A right solution. The tests set FORMAT.
const FORMAT = 14891;
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).reverse();
const read = () => Number(words.pop());
const readGear = () => (FORMAT === 4013 ? words.splice(-8).reverse() : [...words.pop()]);

const cases = FORMAT === 4013 ? read() : 1;
for (let number = 1; number <= cases; number++) {
  const announced = FORMAT === 4013 ? read() : 0;
  const row = Array.from({ length: FORMAT === 15662 ? read() : 4 }, readGear);
  for (let moves = announced || read(); moves > 0; moves--) {
    const [driver, direction] = [read() - 1, read()];
    let [first, last] = [driver, driver];
    while (first > 0 && row[first - 1][2] !== row[first][6]) first--;
    while (last + 1 < row.length && row[last][2] !== row[last + 1][6]) last++;
    for (let i = first; i <= last; i++) {
      if (((i + driver) % 2 === 0) === (direction === 1)) row[i].unshift(row[i].pop());
      else row[i].push(row[i].shift());
    }
  }
  const score = row.reduce((sum, gear, i) => sum + gear[0] * (FORMAT === 15662 ? 1 : 2 ** i), 0);
  console.log(FORMAT === 4013 ? `#${number} ${score}` : `${score}`);
}
