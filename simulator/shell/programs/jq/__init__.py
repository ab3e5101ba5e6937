"""`jq`, with paths, iteration, construction, assignment and the everyday functions."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from simulator.shell.call import Call
from simulator.shell.errors import Failure
from simulator.shell.escapes import well_formed
from simulator.shell.limits import nested_too_deeply
from simulator.shell.options import Options, parse_options
from simulator.shell.process import Wait
from simulator.shell.programs.inputs import Inputs, lines_of
from simulator.shell.programs.jq.evaluation import Evaluator, Undefined
from simulator.shell.programs.jq.syntax import parse_filter
from simulator.shell.programs.jq.values import JqError, is_true

_LONG = {
    "raw-output": "r", "join-output": "j", "compact-output": "c", "sort-keys": "S", "slurp": "s",
    "null-input": "n", "exit-status": "e", "monochrome-output": "M", "raw-input": "R",
}  # fmt: skip
_BLANKS = re.compile(r"\s*")
_WORD = re.compile(r'[^\s\[\]{}:,"]+')


class NotJson(Exception):
    pass


def jq(call: Call) -> int | Wait:
    variables = _take_variables(call)
    options = parse_options(call, "rjcSsneMR", _LONG, unsimulated="aCf")
    source, *names = options.operands or ["."]
    call.charge(4 + len(source))
    node, inputs = parse_filter(source), Inputs(call, names)
    if isinstance(text := "null" if "n" in options else inputs.gather(), Wait):
        return text
    evaluator, status, result = Evaluator(call, variables), 2 * inputs.has_failed, None
    line_count = text.count("\n")
    try:
        for document in _inputs(call, options, text):
            try:
                for result in evaluator.run(node, document):
                    call.charge(1)
                    call.out(_written(evaluator.weigh(result), options))
            except JqError as error:
                place = names[0] if names else "<stdin>"
                call.err(well_formed(f"jq: error (at {place}:{line_count}): {error}\n"))
                status = 5
    except RecursionError:
        raise nested_too_deeply() from None
    except Undefined as name:
        problem = f"{name} is not defined at <top-level>, line 1:"
        raise Failure(f"error: {problem}\n{source}\njq: 1 compile error", 3) from None
    except NotJson as error:
        call.err(f"parse error: {error}\n")
        return 4
    return status or int("e" in options and not is_true(result))


def _take_variables(call: Call) -> dict[str, Any]:
    """`--arg NAME VALUE` and `--argjson` take two values, which getopt cannot."""
    variables: dict[str, Any] = {}
    call.argv = list(call.argv)
    for flag in ("--arg", "--argjson"):
        while flag in call.argv[:-2][:100]:
            position = call.argv.index(flag)
            _, name, text = call.argv[position : position + 3]
            del call.argv[position : position + 3]
            try:
                variables[f"${name}/0"] = text if flag == "--arg" else json.loads(text)
            except (ValueError, RecursionError):
                raise Failure("invalid JSON text passed to --argjson", 2) from None
    return variables


def _inputs(call: Call, options: Options, text: str) -> Iterable[Any]:
    if "R" in options and "n" not in options:
        call.charge(text.count("\n"))
        return [text] if "s" in options else lines_of(text)
    return [list(_documents(call, text))] if "s" in options else _documents(call, text)


def _documents(call: Call, text: str) -> Iterator[Any]:
    decoder, position = json.JSONDecoder(), 0
    while (blanks := _BLANKS.match(text, position)) and blanks.end() < len(text):
        call.charge(1)
        try:
            document, position = decoder.raw_decode(text, blanks.end())
        except json.JSONDecodeError as error:
            raise NotJson(_complaint(error)) from None
        except ValueError:
            raise NotJson("Invalid numeric literal") from None
        yield document


def _complaint(error: json.JSONDecodeError) -> str:
    """jq takes the bare word at the start of a table or of YAML for a bad number or keyword."""
    if not (word := _WORD.match(error.doc, error.pos)):
        return f"{error.msg} at line {error.lineno}, column {error.colno}"
    problem = "Invalid literal" if word[0][0] in "tfn" else "Invalid numeric literal"
    if error.doc.startswith("\n", word.end()):
        return f"{problem} at line {error.lineno + 1}, column 0"
    return f"{problem} at line {error.lineno}, column {error.colno + len(word[0])}"


def _written(value: Any, options: Options) -> str:
    if not (isinstance(value, str) and options.has_any("rj")):
        layout: dict[str, Any] = {"separators": (",", ":")} if "c" in options else {"indent": 2}
        value = json.dumps(value, ensure_ascii=False, sort_keys="S" in options, **layout)
    return well_formed(value) + "\n" * ("j" not in options)
