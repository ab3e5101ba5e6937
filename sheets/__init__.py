"""CSV and XLSX files, for every app that imports or exports them."""

from sheets.delimited import SEPARATORS
from sheets.reading import MAX_BYTES, decode, read_sheets
from sheets.rows import MEGABYTE, Row, TableError
from sheets.writing import FORMATS, Value, table_response, write_csv, write_xlsx

__all__ = [
    "FORMATS",
    "MAX_BYTES",
    "MEGABYTE",
    "SEPARATORS",
    "Row",
    "TableError",
    "Value",
    "decode",
    "read_sheets",
    "table_response",
    "write_csv",
    "write_xlsx",
]
