"""Typed values as compressed bytes, and one dump of a cluster as its difference from another."""

import sys
from typing import TypeVar

import msgspec

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

T = TypeVar("T")

# A cluster is compressed at every command, and higher levels make it no smaller.
LEVEL = 1
# What a dump shares with the one before it lies a whole dump away, beyond the reach of an ordinary search.
_DELTA_OPTIONS: dict[int, int] = {
    zstd.CompressionParameter.compression_level: LEVEL,
    zstd.CompressionParameter.checksum_flag: True,
    zstd.CompressionParameter.enable_long_distance_matching: True,
}


def compress(data: bytes) -> bytes:
    return zstd.compress(data, LEVEL)


def decompress(data: bytes | memoryview) -> bytes:
    return zstd.decompress(data)


def pack(value: object) -> bytes:
    return compress(msgspec.json.encode(value))


def unpack(data: bytes | memoryview, shape: type[T]) -> T:
    return msgspec.json.decode(decompress(data), type=shape)


def make_delta(source: bytes, target: bytes) -> bytes:
    """What `apply_delta` needs to turn `source` into `target`."""
    return zstd.compress(
        target, options=_DELTA_OPTIONS, zstd_dict=zstd.ZstdDict(source, is_raw=True).as_prefix
    )


def apply_delta(source: bytes, delta: bytes) -> bytes:
    return zstd.decompress(delta, zstd_dict=zstd.ZstdDict(source, is_raw=True).as_prefix)
