"""Keeps a pack's parts uncompressed, and its index built, so that a later start is quick."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from zlib import crc32

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from engine.storage import Arrays

_CHECKSUM = "checksum"


def kept(file: Path, origin: object, make: Callable[[], Arrays]) -> Arrays:
    """What `make` gives for this `origin`. A stale, damaged or unwritable file only costs time."""
    with suppress(OSError, SafetensorError, KeyError):
        arrays = safetensors.numpy.load_file(file)
        if arrays.pop(_CHECKSUM).tobytes() == _checksum(origin, arrays):
            return arrays
    arrays = {name: np.ascontiguousarray(array) for name, array in make().items()}
    sealed = arrays | {_CHECKSUM: np.frombuffer(_checksum(origin, arrays), np.uint8)}
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=file.parent, delete=False) as scratch:
            path = Path(scratch.name)
        try:
            path.write_bytes(safetensors.numpy.save(sealed))
            path.replace(file)
        finally:
            path.unlink(missing_ok=True)
    return arrays


def _checksum(origin: object, arrays: Arrays) -> bytes:
    parts = [(name, a.shape, a.dtype.str, crc32(a.data)) for name, a in sorted(arrays.items())]
    return sha256(repr((origin, parts)).encode()).digest()
