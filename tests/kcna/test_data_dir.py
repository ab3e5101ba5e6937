"""The generated secret key."""

import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from kcna.data_dir import open_data_dir, read_secret_key


def test_each_installation_keeps_a_key_of_its_own(tmp_path):
    first, second = open_data_dir(tmp_path / "first"), open_data_dir(tmp_path / "second")

    assert read_secret_key(first) == read_secret_key(first) != read_secret_key(second)


def test_an_empty_key_file_is_replaced(tmp_path):
    (tmp_path / "secret_key").touch()

    assert len(read_secret_key(tmp_path)) >= 50


def test_first_starts_at_one_moment_agree_on_the_key(tmp_path, monkeypatch):
    def slowly(size):
        time.sleep(0.02)
        return uuid4().hex

    monkeypatch.setattr("secrets.token_urlsafe", slowly)
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(read_secret_key, [tmp_path] * 4))) == 1
