"""Runs a solution, and says what the interpreter does in one move.

Standard input is a JSON list of jobs. For each line of a job's move this prints the line's number,
the calls under way, and the value of each of the job's expressions once the line has run.
"""
import contextlib
import io
import json
import sys


def watch(source, text, move, is_last, expressions):
    lines = source.splitlines()
    loop = lines.index("for _ in range(int(input())):") + 1
    call = next(number for number, line in enumerate(lines, 1) if "(number - 1, d" in line)
    steps, waiting, begun = [], [], 0

    def calls(frame):
        code = frame.f_code
        if code.co_name == "<module>":
            return []
        arguments = ", ".join(str(frame.f_locals[name]) for name in code.co_varnames[:code.co_argcount])
        return calls(frame.f_back) + [f"{code.co_name}({arguments})"]

    def note(frame, line):
        asked = expressions[len(steps)] if len(steps) < len(expressions) else []
        steps.append([line, calls(frame), [repr(eval(each, frame.f_globals, frame.f_locals)) for each in asked]])

    def trace(frame, event, _):
        nonlocal begun
        if frame.f_code.co_filename != "solution" or frame.f_code.co_name == "pole":
            return None
        if waiting:
            note(*waiting.pop())
        line = frame.f_lineno
        if event == "line":
            if line == loop and begun == move and not is_last:
                note(frame, call)
            begun += line == loop
            is_in_move = begun == move and (line < loop or loop + 1 < line <= call)
            if is_in_move or (is_last and line == len(lines)):
                waiting.append((frame, line))
        return trace

    sys.stdin = io.StringIO(text)
    with contextlib.redirect_stdout(io.StringIO()):
        sys.settrace(trace)
        exec(compile(source, "solution", "exec"), {})
        sys.settrace(None)
    return steps


print(json.dumps([watch(**job) for job in json.load(sys.stdin)]))
