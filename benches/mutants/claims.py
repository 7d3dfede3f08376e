"""Holds each claim in a report of `gears check --json` against what the mutant really does."""
import random
from dataclasses import dataclass, field

from cases import Case, MoveKind, kind_of_move, last_case, random_case
from mutants import Json, Mutant


@dataclass
class Audit:
    """What is wrong with one report, as sentences."""

    false_claims: list[str] = field(default_factory=list)
    # Wrong kinds of move that are missing from a map which itself warns that it may be incomplete.
    omissions: list[str] = field(default_factory=list)


def audit_report(mutant: Mutant, report: Json, gears_binary: str) -> Audit:
    audit = Audit()
    if report["format"] != mutant.format_name:
        if not report["format_assumed"]:
            audit.false_claims.append("another format")
        return audit

    rng = random.Random(2)
    observed = report["observed"] or {}
    if observed.get("turns"):
        audit_turns(audit, mutant, report["input"], observed["turns"])
    if observed.get("weights"):
        audit_weights(audit, mutant, observed["weights"], observed["base"], rng)
    if report["wrong_moves"] is not None:
        audit_map(audit, mutant, report, rng)
    if report["mistakes"] and mutant.check(gears_binary, seed=2)["mistakes"] != report["mistakes"]:
        audit.false_claims.append(f"{report['mistakes']} does not hold on the inputs of another seed")
    return audit


def audit_turns(audit: Audit, mutant: Mutant, counter_example: str, turns: list[int]) -> None:
    """The gears of the last case, turned as the report says, must be the mutant's own final gears."""
    claimed = last_case(counter_example).row_after(turns)
    result = mutant.run(counter_example)
    if result is None or result.row != claimed:
        audit.false_claims.append(f"turns {turns} give {claimed}, but it ends with {result}")


def audit_weights(audit: Audit, mutant: Mutant, weights: list[int], base: int, rng: random.Random) -> None:
    """The weights must give the mutant's answer for gears that are all 0s or all 1s."""
    for move_count in range(1, 9):
        case = random_case(rng, len(weights), move_count)
        case.gears = [teeth[0] * 8 for teeth in case.gears]
        result = mutant.run(case.text(mutant.format_name))
        if result is None:
            continue
        claimed = base + sum(weight for weight, teeth in zip(weights, result.row) if teeth[0] == "1")
        if result.answer != claimed:
            audit.false_claims.append(f"weights {weights} and base {base} do not give {result.answer} for {case}")
            return


def audit_map(audit: Audit, mutant: Mutant, report: Json, rng: random.Random) -> None:
    """A kind of move that is called wrong must leave a wrong row on some input. Any other kind must leave
    the right top teeth on the one input that we try."""
    called_wrong = {MoveKind(kind["gear"], kind["direction"], *kind["span"]) for kind in report["wrong_moves"]}
    may_be_incomplete = "depends on the teeth" in report["explanation"]
    for kind, cases in single_moves_by_kind(rng).items():
        if kind in called_wrong:
            if all(leaves_right_row(mutant, case) for case in cases):
                audit.false_claims.append(f"{kind} is called wrong")
        elif not leaves_right_tops(mutant, cases[0]):
            if may_be_incomplete:
                audit.omissions.append(f"not on the map: {kind}")
            else:
                audit.false_claims.append(f"{kind} is called right, but not on {cases[0]}")


def single_moves_by_kind(rng: random.Random) -> dict[MoveKind, list[Case]]:
    cases: dict[MoveKind, list[Case]] = {}
    for _ in range(3000):
        case = random_case(rng, 4, 1)
        cases.setdefault(kind_of_move(case.gears, case.moves[0]), []).append(case)
    return cases


def leaves_right_row(mutant: Mutant, case: Case) -> bool:
    result = mutant.run(case.text(mutant.format_name))
    return result is not None and result.row == case.final_row()


def leaves_right_tops(mutant: Mutant, case: Case) -> bool:
    result = mutant.run(case.text(mutant.format_name))
    return result is not None and top_teeth(result.row) == top_teeth(case.final_row())


def top_teeth(row: list[str]) -> list[str]:
    return [teeth[0] for teeth in row]
