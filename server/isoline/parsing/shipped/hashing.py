"""The two hashes by which the parser's tables were filled: Austin Appleby's MurmurHash 64A and 3.

spaCy's own are open only to Cython, and its second differs from the standard one.
"""

import numpy as np
from numpy.typing import NDArray

_BITS = 2**64 - 1
_FACTOR = 0xC6A4A7935BD1E995
_SEED = 1


def string_id(text: str) -> int:
    data = text.encode(errors="surrogatepass")
    state = _SEED ^ (len(data) * _FACTOR & _BITS)
    for start in range(0, len(data), 8):
        block = int.from_bytes(data[start : start + 8], "little")
        if start + 8 <= len(data):
            block = block * _FACTOR & _BITS
            block = (block ^ block >> 47) * _FACTOR & _BITS
        state = (state ^ block) * _FACTOR & _BITS
    state = (state ^ state >> 47) * _FACTOR & _BITS
    return state ^ state >> 47


def rows_of(ids: NDArray[np.uint64], seeds: NDArray[np.uint64]) -> NDArray[np.uint32]:
    """Four numbers for each id. Each column of ids has its seed."""
    start = seeds ^ ids.itemsize
    spread = ids * 0x87C37B91114253D5
    low = ((spread << 31 | spread >> 33) * 0x4CF5AD432745937F ^ start) + start
    halves = np.stack([low, low + start], -1)
    for factor in (0xFF51AFD7ED558CCD, 0xC4CEB9FE1A85EC53):
        halves = (halves ^ halves >> 33) * factor
    halves ^= halves >> 33
    halves[..., 0] += halves[..., 1]
    halves[..., 1] += halves[..., 0]
    return halves.astype("<u8").view("<u4")
