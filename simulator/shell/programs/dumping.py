"""Programs that show each byte, which is how a stray newline in a Secret is found."""

from collections.abc import Callable, Iterator

from simulator.shell.call import Call
from simulator.shell.errors import unsimulated_flag
from simulator.shell.options import parse_options
from simulator.shell.process import Wait
from simulator.shell.programs.inputs import Inputs, joined

ROW = 16
_ESCAPES = dict(zip(b"\0\a\b\t\n\v\f\r", "0abtnvfr", strict=True))
_PRINTABLE = range(0x20, 0x7F)


def od(call: Call) -> int | Wait:
    return _dump(call, "c", "AbdjNostvwx", _od_lines)


def hexdump(call: Call) -> int | Wait:
    return _dump(call, "C", "bcdefnosvx", _hexdump_lines)


def xxd(call: Call) -> int | Wait:
    return _dump(call, "", "bcgilprsu", _xxd_lines)


def _dump(call: Call, flag: str, unsimulated: str, layout: Callable[[bytes], Iterator[str]]) -> int | Wait:
    """`flag` chooses the one layout that is simulated."""
    options = parse_options(call, flag, unsimulated=unsimulated)
    if flag and flag not in options:
        raise unsimulated_flag(f"{call.name} without -{flag}")
    inputs = Inputs(call, options.operands[:1], whole=True)
    for chunk in inputs:
        call.charge(len(chunk.text) // ROW)
        call.out(joined(list(layout(chunk.text.encode()))))
    return inputs.result


def _rows(data: bytes) -> Iterator[tuple[int, bytes]]:
    return ((offset, data[offset : offset + ROW]) for offset in range(0, len(data), ROW))


def _squeezed(data: bytes, line: Callable[[int, bytes], str]) -> Iterator[str]:
    """A star stands for rows that repeat the one before."""
    previous, is_repeating = b"", False
    for offset, row in _rows(data):
        if row != previous:
            yield line(offset, row)
        elif not is_repeating:
            yield "*"
        previous, is_repeating = row, row == previous


def _as_text(row: bytes) -> str:
    return "".join(chr(byte) if byte in _PRINTABLE else "." for byte in row)


def _as_character(byte: int) -> str:
    if byte in _ESCAPES:
        return f"\\{_ESCAPES[byte]}"
    return chr(byte) if byte in _PRINTABLE else f"{byte:03o}"


def _od_lines(data: bytes) -> Iterator[str]:
    yield from _squeezed(
        data, lambda offset, row: f"{offset:07o}" + "".join(f"{_as_character(byte):>4}" for byte in row)
    )
    yield f"{len(data):07o}"


def _hexdump_lines(data: bytes) -> Iterator[str]:
    yield from _squeezed(
        data,
        lambda offset, row: f"{offset:08x}  {row[:8].hex(' '):23}  {row[8:].hex(' '):23}  |{_as_text(row)}|",
    )
    if data:
        yield f"{len(data):08x}"


def _xxd_lines(data: bytes) -> Iterator[str]:
    return (f"{offset:08x}: {row.hex(' ', -2):39}  {_as_text(row)}" for offset, row in _rows(data))
