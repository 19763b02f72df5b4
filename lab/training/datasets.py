"""Reads the public data sets, laid out as docs/training.md describes."""

import gzip
import hashlib
import json
import re
from pathlib import Path
from typing import Any

from isoline.base.errors import InputError

Row = dict[str, Any]


def read_rows(data: Path, name: str, *splits: str) -> list[Row]:
    """The rows of a set such as `en/cefr-sp/wiki`; with `splits`, only those splits."""
    rows = [json.loads(line) for line in read_lines(data, f"{name}.jsonl")]
    return [row for row in rows if not splits or row["split"] in splits]


def read_lines(data: Path, name: str) -> list[str]:
    path = data / f"{name}.gz"
    if not path.is_file():
        raise InputError(f"{path} is missing; docs/training.md lists what the data folder holds")
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [line.rstrip("\n") for line in lines if line.strip()]


def detokenize(text: str) -> str:
    """Undo the spacing of a tokenised set ("June 4 , 1830 ."), which users' text does not have."""
    text = text.replace("``", '"').replace("''", '"')
    text = re.sub(r'" (.*?) "', r'"\1"', text)
    text = re.sub(r" (?=[.,;:!?%)\]]|n't\b|'(?:s|m|d|re|ve|ll)\b)|(?<=[(\[$£]) ", "", text)
    return re.sub(r"(?<=\w) ?- ?(?=\w)", "-", text.replace("s ' ", "s' "))


def fingerprint(text: str) -> str:
    """Names a sentence whatever its case, spacing and punctuation."""
    return hashlib.sha256(re.sub(r"[^a-z0-9]", "", text.lower()).encode()).hexdigest()[:12]


def onestop_rows(data: Path, name: str, split: str) -> list[Row]:
    """OneStopEnglish has no official split, so articles are dealt out by a hash of their title."""
    splits = ["train"] * 6 + ["dev"] + ["test"] * 3
    rows = read_rows(data, f"en/onestopenglish/{name}")
    return [row for row in rows if splits[int(fingerprint(row["group"]), 16) % 10] == split]


def rated_sentences(data: Path, split: str) -> list[Row]:
    """Both parts of CEFR-SP, as users would type them. Only the wiki part may be trained on."""
    rows = [*read_rows(data, "en/cefr-sp/wiki", split), *read_rows(data, "en/cefr-sp/score", split)]
    return [{**row, "text": detokenize(row["text"])} for row in rows]
