"""`jq`, with paths, iteration, construction, assignment and the everyday functions."""

import json
import re
from collections.abc import Iterator
from typing import Any

from simulator.shell.call import Call
from simulator.shell.errors import Failure
from simulator.shell.escapes import well_formed
from simulator.shell.limits import nested_too_deeply
from simulator.shell.options import Options, parse_options
from simulator.shell.process import Wait
from simulator.shell.programs.inputs import Inputs
from simulator.shell.programs.jq.evaluation import Evaluator
from simulator.shell.programs.jq.syntax import parse_filter
from simulator.shell.programs.jq.values import JqError, is_true

_LONG = {
    "raw-output": "r", "join-output": "j", "compact-output": "c", "sort-keys": "S", "slurp": "s",
    "null-input": "n", "exit-status": "e", "monochrome-output": "M",
}  # fmt: skip
_BLANKS = re.compile(r"\s*")


def jq(call: Call) -> int | Wait:
    variables = _take_variables(call)
    options = parse_options(call, "rjcSsneM", _LONG, unsimulated="aCfR")
    source, *names = options.operands or ["."]
    call.charge(4 + len(source))
    node, inputs = parse_filter(source), Inputs(call, names)
    if isinstance(text := "null" if "n" in options else inputs.gather(), Wait):
        return text
    evaluator, status, result = Evaluator(call, variables), 2 * inputs.has_failed, None
    line_count = text.count("\n")
    try:
        for document in [list(_documents(call, text))] if "s" in options else _documents(call, text):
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
    return status or int("e" in options and not is_true(result))


def _take_variables(call: Call) -> dict[str, Any]:
    """`--arg NAME VALUE` takes two values, which getopt cannot."""
    variables, call.argv = {}, list(call.argv)
    while "--arg" in call.argv[:-2][:100]:
        position = call.argv.index("--arg")
        variables[f"${call.argv[position + 1]}/0"] = call.argv[position + 2]
        del call.argv[position : position + 3]
    return variables


def _documents(call: Call, text: str) -> Iterator[Any]:
    decoder, position = json.JSONDecoder(), 0
    while (blanks := _BLANKS.match(text, position)) and blanks.end() < len(text):
        call.charge(1)
        try:
            document, position = decoder.raw_decode(text, blanks.end())
        except json.JSONDecodeError as error:
            raise Failure(
                f"parse error: {error.msg} at line {error.lineno}, column {error.colno}", 2
            ) from None
        except ValueError:
            raise Failure("parse error: Invalid numeric literal", 2) from None
        yield document


def _written(value: Any, options: Options) -> str:
    if not (isinstance(value, str) and options.has_any("rj")):
        layout: dict[str, Any] = {"separators": (",", ":")} if "c" in options else {"indent": 2}
        value = json.dumps(value, ensure_ascii=False, sort_keys="S" in options, **layout)
    return well_formed(value) + "\n" * ("j" not in options)
