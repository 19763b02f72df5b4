"""Tells a word that is only formal from one that a field needs."""

from functools import cache

from isoline.base.wording import word_set
from isoline.languages.en.substitutes.lexicon import SHIPPED_LEXICON, read_entries

# Model-written: what those who read about computing meet every day, besides its fixed terms.
COMPUTING_WORDS = word_set("""
    asynchronous backend backoff backslash bandwidth bitwise builtin bytecode changelog charset
    checksum codec concurrency constructor daemon debugger decode decorator decrypt delimiter
    deserialize encode enum filename firewall frontend getter hardcode hashing hostname iterator
    kernel latency linter localhost lookup lowercase megabyte gigabyte kilobyte middleware migration
    millisecond namespace newline null passphrase payload placeholder plaintext pointer proxy
    recursion recursive redirect refactor regex rerun retry router routing schema serialize setter
    snapshot snippet socket subclass subcommand subdomain subfolder submodule subprocess substring
    suffix synchronous syntax throughput timeout timestamp toolchain tuple uninstall unmount
    unreachable uppercase username validator webhook whitespace wildcard workaround workflow wrapper
""")


def has_plain_twin(lemma: str) -> bool:
    """Whether a plainer word says the same."""
    return lemma in _replaceable()


@cache
def _replaceable() -> frozenset[str]:
    return frozenset(entry.hard for entry in read_entries(SHIPPED_LEXICON))
