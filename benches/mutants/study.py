#!/usr/bin/env python3
"""Changes right solutions one token at a time, and holds what `gears check` says of each to what it really does.

    study.py GEARS [SOLUTION ...]

Each solution tells where its gears really end when TELL is set. Exits with 1 if any claim is false.
docs/checking.md has the method and the figures.
"""
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Move = tuple[int, int]
Kind = tuple[int, int, int, int]  # driver, direction, first and last gear of the span; gears from 1

MUTANTS = {"swea4013.c": 170, "boj15662.cpp": 130, "boj14891.py": 60}
# A map that says it may be incomplete, and is.
MISSED = "not on the map: "
TOKEN = re.compile(r'"%[^"]*"|\w+|[<>=!+-]=|<<|&&|\|\||\+\+|--|\*\*|\S')
ALIKE = [
    "< <= >", "> >= <", "== !=", "+ -", "+= -= =", "++ --", "&& ||", "and or", "break continue", "<< >> *", "** * ^",
    "% /", "i driver", "first last", "gear from", "direction driver",
]  # fmt: skip


@dataclass
class Case:
    gears: list[str]
    moves: list[Move]

    def text(self, format: str) -> str:
        moves = [f"{driver} {direction}" for driver, direction in self.moves]
        lines = {
            "boj14891": [*self.gears, len(moves)],
            "boj15662": [len(self.gears), *self.gears, len(moves)],
            "swea4013": [1, len(moves), *map(" ".join, self.gears)],
        }
        return "".join(f"{line}\n" for line in [*lines[format], *moves])

    def by_rule(self) -> tuple[list[str], Kind]:
        """The last row, and the kind of the last move."""
        row = list(self.gears)
        for driver, direction in self.moves:
            first = last = driver - 1
            while first > 0 and row[first - 1][2] != row[first][6]:
                first -= 1
            while last + 1 < len(row) and row[last][2] != row[last + 1][6]:
                last += 1
            for i in range(first, last + 1):
                row[i] = turned(row[i], direction * (-1) ** abs(driver - 1 - i))
        return row, (driver, direction, first + 1, last + 1)


@dataclass
class Mutant:
    format: str
    command: list[str]

    def really(self, text: str) -> tuple[int, list[str]] | None:
        """Its last answer and its last row, unless it crashes or hangs."""
        try:
            environment = {**os.environ, "TELL": "1"}
            run = subprocess.run(self.command, input=text.encode(), capture_output=True, timeout=2, env=environment)
            return None if run.returncode else (int(run.stdout.split()[-1]), run.stderr.decode("latin-1").split())
        except (subprocess.TimeoutExpired, ValueError, IndexError):
            return None

    def check(self, gears: str, seed: int) -> Json:
        options = ["--lang", "en", "check", "--json", "--time-limit", "2", "--seed", str(seed), "--"]
        return json.loads(subprocess.run([gears, *options, *self.command], capture_output=True).stdout)


def turned(teeth: str, steps: int) -> str:
    return teeth[-steps % 8 :] + teeth[: -steps % 8]


def random_case(rng: random.Random, gears: int, moves: int) -> Case:
    row = [f"{rng.randrange(256):08b}" for _ in range(gears)]
    return Case(row, [(rng.randint(1, gears), rng.choice([1, -1])) for _ in range(moves)])


def mutations(source: str) -> Iterator[tuple[str, str]]:
    """Each changed source, after a line that says what changed."""
    start, end = source.index("\n", source.index("Mutated from")), source.rindex("\n", 0, source.index("Mutated to"))
    for token in TOKEN.finditer(source, start, end):
        old, (before, after) = token[0], (source[: token.start()], source[token.end() :])
        others = {new for group in map(str.split, ALIKE) if old in group[: 1 if len(group) > 2 else 2] for new in group}
        if old.isdigit():
            others = {str(new) for new in (int(old) - 1, int(old) + 1, int(old) - 2, int(old) + 2) if 0 <= new <= 9}
        if old == "<=":
            others = {"<"}
        for new in sorted(others - {old}):
            line = before[before.rindex("\n") :].lstrip() + f"«{old}→{new}»" + after[: after.index("\n")]
            yield line, before + new + after


def build(source: Path) -> list[str] | None:
    """The source is an argument even of a binary, so that the check can read it as it would."""
    if source.suffix == ".py":
        return [os.path.realpath(sys.executable), "-SE", str(source)]
    binary = str(source.with_suffix(""))
    built = subprocess.run(["gcc", "-w", "-O1", str(source), "-o", binary], capture_output=True)
    return None if built.returncode else [binary, str(source)]


def false_claims(mutant: Mutant, report: Json, gears: str) -> Iterator[str]:
    rng, observed = random.Random(2), report["observed"] or {}
    lines = [line.replace(" ", "") for line in report["input"].splitlines()]
    start = [line for line in lines if len(line) == 8]
    if turns := observed.get("turns"):
        claimed = [turned(teeth, steps) for teeth, steps in zip(start[-len(turns) :], turns)]
        real = mutant.really(report["input"])
        if real is None or real[1] != claimed:
            yield f"turns {turns} give {claimed}, but it ends with {real}"
    if weights := observed.get("weights"):
        for moves in range(1, 9):
            case = random_case(rng, len(weights), moves)
            case.gears = [teeth[0] * 8 for teeth in case.gears]
            real = mutant.really(case.text(mutant.format))
            if real and real[0] != observed["base"] + sum(w for w, teeth in zip(weights, real[1]) if teeth[0] == "1"):
                yield f"weights {weights} and base {observed['base']} do not give {real[0]} for {case}"
                break
    if report["wrong_moves"] is not None:
        yield from false_cells(mutant, report, rng)
    if report["mistakes"] and mutant.check(gears, 2)["mistakes"] != report["mistakes"]:
        yield f"{report['mistakes']} does not hold on the inputs of another seed"


def false_cells(mutant: Mutant, report: Json, rng: random.Random) -> Iterator[str]:
    """A kind that is called wrong must leave a wrong row on some input. Any other must leave the right tops on one."""
    wrong = {(kind["gear"], kind["direction"], *kind["span"]) for kind in report["wrong_moves"]}
    cases: dict[Kind, list[Case]] = {}
    for case in (random_case(rng, 4, 1) for _ in range(3000)):
        cases.setdefault(case.by_rule()[1], []).append(case)
    for kind, examples in cases.items():
        ends = ((mutant.really(case.text(mutant.format)), case.by_rule()[0]) for case in examples)
        if kind in wrong:
            if not any(real is None or real[1] != right for real, right in ends):
                yield f"{kind} is called wrong"
        else:
            real, right = next(ends)
            if real is None or [teeth[0] for teeth in real[1]] != [teeth[0] for teeth in right]:
                is_hedged = "with some teeth and not with others" in report["explanation"]
                yield f"{MISSED}{kind}" if is_hedged else f"{kind} is called right, but not on {examples[0]}"


def outcome(report: Json) -> str:
    if report["verdict"] != "wrong-answer":
        return "passes" if report["verdict"] == "pass" else "does not run"
    if report["mistakes"]:
        return "named"
    if "could not be worked out" in report["explanation"]:
        return "unexplained"
    is_left_over = "Only after another case" in report["explanation"]
    if is_left_over or {"unsteady", "ignores-input", "no-output"} & {note["id"] for note in report["notes"]}:
        return "noted"
    is_turning = (report["observed"] or {}).get("turns") and "where it should" in report["explanation"]
    return "turns observed" if is_turning else "score or teeth observed"


def study(gears: str, name: str, folder: Path) -> Counter[str]:
    format, counts = name.split(".")[0], Counter[str]()
    changes = list(mutations((Path(__file__).parent / name).read_text()))
    for change, text in random.Random(1).sample(changes, min(MUTANTS[name], len(changes))):
        source = folder / f"mutant.{name.split('.')[1]}"
        source.write_text(text)
        command, result, said = build(source), "does not run", ""
        if command and (mutant := Mutant(format, command)).really(random_case(random.Random(3), 4, 9).text(format)):
            report = mutant.check(gears, 1)
            result, said = outcome(report), ", ".join(report["mistakes"])
            if report["verdict"] == "wrong-answer":
                faults = list(false_claims(mutant, report, gears)) if report["format"] == format else ["another format"]
                false = [fault for fault in faults if not fault.startswith(MISSED)]
                # The stored index is then not where the program reads its gear, and only the second can be observed.
                label = "differs from the stored index" if change.startswith("char pole(") else "FALSE"
                counts.update({label: bool(false), "map incomplete": faults != false})
                said += "".join(f"\n    {(label + ': ') * (fault in false)}{fault}" for fault in (false or faults)[:3])
        counts[result] += 1
        print(f"{name}: {change}: {result} {said}", flush=True)
    return counts


def main(gears: str, names: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        counts = {name: study(gears, name, Path(folder)) for name in names}
    for name, count in counts.items():
        print(f"{name}: {dict(sorted(count.items()))}")
    return int(any(count["FALSE"] for count in counts.values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:] or list(MUTANTS)) if sys.argv[1:] else __doc__)
