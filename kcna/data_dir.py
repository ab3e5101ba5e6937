"""The data folder: the database, the secret key and the published static files."""

import secrets
import tempfile
from pathlib import Path

from filelock import BaseFileLock, FileLock


def open_data_dir(path: str | Path) -> Path:
    """Create the folder if need be, private because it holds password hashes and sessions."""
    folder = Path(path).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from error
    return folder


def set_up_lock(folder: Path) -> BaseFileLock:
    """A lock to hold while setting the folder up. The system releases it if the process dies."""
    return FileLock(folder / "lock", thread_local=False)


def private_database_file(folder: Path) -> Path:
    """SQLite would create it readable by all, which matters in a folder that the user made."""
    path = folder / "kcna.sqlite3"
    if not path.exists():
        path.touch(mode=0o600)
    return path


def read_secret_key(folder: Path) -> str:
    """The installation's key, generated on first use."""
    path = folder / "secret_key"
    try:
        if _is_blank(path):
            with set_up_lock(folder):
                if _is_blank(path):
                    write_secret_key(folder, secrets.token_urlsafe(50))
        return path.read_text(encoding="utf-8").strip()
    except OSError as error:
        raise _unusable(folder, error) from error


def write_secret_key(folder: Path, key: str) -> None:
    # A temporary file is private from the start, and renaming it never exposes half a key.
    with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
        draft.write(key)
    Path(draft.name).replace(folder / "secret_key")


def _is_blank(path: Path) -> bool:
    return not path.exists() or not path.stat().st_size


def _unusable(folder: Path, error: OSError) -> SystemExit:
    return SystemExit(f"Cannot keep data in {folder}: {error.strerror}. Set KCNA_DATA_DIR to another folder.")
