"""The `getopts` builtin."""

from simulator.shell.errors import Failure
from simulator.shell.language.builtins.variables import check_name
from simulator.shell.language.context import Context


def getopts(context: Context) -> int:
    call, shell, variables = context.call, context.shell, context.variables
    if len(call.argv) < 3:
        raise Failure("usage: getopts optstring name [arg ...]", 2)
    letters, name, *given = call.argv[1:]
    check_name(context, name)
    arguments, typed = given or shell.arguments, variables.get("OPTIND") or "1"
    index = max(int(typed), 1) if typed.isdecimal() and len(typed) < 10 else 1
    word = arguments[index - 1] if index <= len(arguments) else ""
    if len(word) < 2 or word[0] != "-" or word == "--":
        variables.set("OPTIND", str(index + (word == "--")))
        variables.set(name, "?")
        return 1

    column = shell.option_column if shell.option_column < len(word) else 1
    letter, rest = word[column], word[column + 1 :]
    is_known, takes_value = letter != ":" and letter in letters, f"{letter}:" in letters
    value = (rest or next(iter(arguments[index : index + 1]), None)) if takes_value else None
    # Within a word such as `-abc`, OPTIND stays until its last letter.
    stays = bool(rest) and not takes_value
    shell.option_column = column + 1 if stays else 1
    variables.set("OPTIND", str(index + (not stays) + (value is not None and not rest)))
    if not is_known or (takes_value and value is None):
        if letters.startswith(":"):
            letter, value = ":" if is_known else "?", letter
        else:
            problem = "option requires an argument" if is_known else "illegal option"
            call.err(f"{shell.name}: {problem} -- {letter}\n")
            letter = "?"
    variables.set(name, letter)
    if value is None:
        variables.unset("OPTARG")
    else:
        variables.set("OPTARG", value)
    return 0
