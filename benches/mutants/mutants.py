"""Makes mutants of a right solution by changing one token, and builds and runs them.

This module does not know what `gears check` ought to say of a mutant.
"""
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]

TOKEN = re.compile(r'"%[^"]*"|\w+|[<>=!+-]=|<<|>>|->|&&|\|\||\+\+|--|\*\*|\S')
MUTATED_PART = re.compile(r"Mutated from here.*?\n(.*?)\n[^\n]*Mutated to here", re.DOTALL)

# What a learner might type by mistake for each operator or keyword.
SLIPS = {
    "<": ["<=", ">"],
    "<=": ["<"],
    ">": ["<", ">="],
    "==": ["!="],
    "!=": ["=="],
    "+": ["-"],
    "-": ["+"],
    "+=": ["-=", "="],
    "++": ["--"],
    "--": ["++"],
    "&&": ["||"],
    "||": ["&&"],
    "and": ["or"],
    "or": ["and"],
    "break": ["continue"],
    "continue": ["break"],
    "<<": ["*", ">>"],
    "**": ["*", "^"],
    "%": ["/"],
    "/": ["%"],
}


class Mutation(NamedTuple):
    # The line that was changed, with the change marked as «old→new».
    description: str
    source: str
    # The number of that line, from 1.
    line: int


class RunResult(NamedTuple):
    answer: int
    # Where the gears really ended, by the program's own account.
    row: list[str]


@dataclass
class Mutant:
    format_name: str
    command: list[str]

    def run(self, text: str) -> RunResult | None:
        """Runs the mutant with TELL set. Returns None if it crashes, hangs or gives no answer."""
        environment = {**os.environ, "TELL": "1"}
        try:
            run = subprocess.run(self.command, input=text.encode(), capture_output=True, timeout=2, env=environment)
            if run.returncode != 0:
                return None
            return RunResult(int(run.stdout.split()[-1]), run.stderr.decode("latin-1").split())
        except (subprocess.TimeoutExpired, ValueError, IndexError):
            return None

    def check(self, gears_binary: str, seed: int) -> Json:
        return check(gears_binary, ["--seed", str(seed), "--", *self.command])


def check(gears_binary: str, arguments: list[str]) -> Json:
    """The report of `gears check --json`."""
    options = ["--lang", "en", "check", "--json", "--time-limit", "2"]
    run = subprocess.run([gears_binary, *options, *arguments], capture_output=True)
    if not run.stdout:
        sys.exit(f"gears check gave no report: {run.stderr.decode(errors='replace')}")
    return json.loads(run.stdout)


def replacements(token: str, slips: dict[str, list[str]]) -> list[str]:
    """What a token may be changed to. A number becomes each single digit that is one or two away."""
    if token.isdigit():
        nearby = [int(token) + step for step in (-2, -1, 1, 2)]
        return [str(number) for number in nearby if 0 <= number <= 9]
    return slips.get(token, [])


def mutations(source: str, slips: dict[str, list[str]]) -> Iterator[Mutation]:
    """Every change of one token between a comment "Mutated from here" and the next "Mutated to here"."""
    for part in MUTATED_PART.finditer(source):
        for token in TOKEN.finditer(source, part.start(1), part.end(1)):
            old = token[0]
            before = source[: token.start()]
            after = source[token.end() :]
            start_of_line = before[before.rindex("\n") :].lstrip()
            rest_of_line = after[: after.index("\n")]
            line = before.count("\n") + 1
            for new in replacements(old, slips):
                yield Mutation(f"{start_of_line}«{old}→{new}»{rest_of_line}", before + new + after, line)


def build(source: Path) -> list[str] | None:
    """The command that runs a source file, or None if it does not compile."""
    if source.suffix == ".py":
        return [os.path.realpath(sys.executable), "-SE", str(source)]
    binary = str(source.with_suffix(""))
    compiler = subprocess.run(["gcc", "-w", "-O1", str(source), "-o", binary], capture_output=True)
    if compiler.returncode != 0:
        return None
    # The binary ignores its argument. It lets the check find the source, as it would for a learner.
    return [binary, str(source)]
