"""CSV and XLSX files, for every app that imports or exports them."""

from quizzes.tables.delimited import SEPARATORS
from quizzes.tables.reading import MAX_BYTES, decode, read_sheets
from quizzes.tables.rows import MEGABYTE, Row, TableError
from quizzes.tables.writing import FORMATS, Value, table_response, write_csv, write_xlsx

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
