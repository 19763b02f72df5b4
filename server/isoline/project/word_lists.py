"""Reads the word lists that a project keeps for Vale or cSpell, and plain ones."""

import re
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path
from typing import Any, NamedTuple

from isoline.base.errors import InputError
from isoline.project.boundary import is_within, project_root
from isoline.prose.files import read_source

_VALE_NAMES = (".vale.ini", "_vale.ini", "vale.ini")
_CSPELL_NAMES = (
    "cspell.json", ".cspell.json", "cSpell.json", ".cSpell.json", "cspell.jsonc", ".cspell.jsonc",
    "cspell.yaml", "cspell.yml", "cspell.config.json", "cspell.config.jsonc", "cspell.config.yaml",
    "cspell.config.yml", ".config/cspell.json", ".vscode/cspell.json", ".vscode/settings.json",
)  # fmt: skip
_MAX_BYTES = 2_000_000
_MAX_SPELLINGS = 32
_LONGEST_ENTRY = 200
_FLAG_OR_ANCHOR = re.compile(r"\(\?i\)|\\b|^\^|\$$")
_ATOM = re.compile(
    r"(?:\((?:\?i?:)?(?P<group>[^()]*+)\)|\[(?P<letters>-?[\w ']++-?|-)\]|\\(?P<escaped>\W)"
    r"|(?P<space>\\s)|(?P<literal>[^\\()\[\]{}*+?|]))(?P<optional>\??)"
)
_ALTERNATIVE = re.compile(r"\|(?![^()]*+\))")
_COMMENT = re.compile(r"(?:^|\s)#.*")


class WordList(NamedTuple):
    path: Path
    words: list[str]
    passed_over: list[str]
    """Patterns that match too many words to list."""


def find_word_lists(folder: Path) -> list[Path]:
    """The configurations of Vale and cSpell in a folder, and at the top of its project."""
    root = project_root(folder)
    paths = (top / name for top in (folder, root) for name in (*_VALE_NAMES, *_CSPELL_NAMES))
    found = (path for path in paths if path.is_file() and is_within(path, root))
    return list({path.resolve(): path for path in reversed([*found])}.values())[::-1]


def read_word_lists(path: Path) -> list[WordList]:
    """A list, or a tool's configuration and those of its lists that lie in its project."""
    try:
        if path.suffix.lower() == ".ini":
            return list(map(_vale_list, _inside(path, _vale_vocabularies(path))))
        if path.suffix.lower() in (".json", ".jsonc", ".yaml", ".yml"):
            return _cspell_lists(path)
        return [_vale_list(path) if path.name.lower() == "accept.txt" else _plain_list(path)]
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def _text(path: Path) -> str:
    return read_source(path, _MAX_BYTES).text


def _entries(path: Path) -> list[str]:
    lines = (_COMMENT.sub("", line).strip() for line in _text(path).splitlines())
    return [line for line in lines if line]


def _inside(config: Path, paths: Iterator[Path]) -> Iterator[Path]:
    folder = config.parent
    root = project_root(folder.parent if folder.name in (".vscode", ".config") else folder)
    return (path for path in paths if is_within(path, root) and path.is_file())


def _plain_list(path: Path) -> WordList:
    return WordList(path, _without_marks(_entries(path)), [])


def _without_marks(entries: list[str]) -> list[str]:
    """To cSpell, `!` forbids a word, `->` corrects one, and `~`, `+` and `*` say how it joins."""
    allowed = (entry for entry in entries if not entry.startswith("!") and "->" not in entry)
    words = (word if word.endswith("++") else word.rstrip("+*") for word in allowed)
    return [word for word in (word.lstrip("~+*") for word in words) if word]


def _vale_vocabularies(config: Path) -> Iterator[Path]:
    values = dict(re.findall(r"(?m)^[ \t]*(StylesPath|Vocab)[ \t]*=([^#;\r\n]*)", _text(config)))
    styles = config.parent / values.get("StylesPath", "").strip(" \t\"'")
    for name in filter(None, map(str.strip, values.get("Vocab", "").split(","))):
        for folder in ("config/vocabularies", "Vocab"):  # Vale 3, and Vale 2.
            yield styles / folder / name / "accept.txt"


def _vale_list(path: Path) -> WordList:
    """Each line is a regular expression. It is spelt out, never run."""
    listed = WordList(path, [], [])
    for entry in _entries(path):
        pattern = _FLAG_OR_ANCHOR.sub("", entry)
        if spellings := len(pattern) <= _LONGEST_ENTRY and _spellings(pattern):
            listed.words.extend(filter(None, spellings))
        else:
            listed.passed_over.append(entry)
    return listed


def _spellings(pattern: str) -> list[str]:
    """All that a pattern matches, in lower case. Empty unless they are few."""
    if len(alternatives := _ALTERNATIVE.split(pattern)) > 1:
        each = list(map(_spellings, alternatives))
        return [spelling for some in each for spelling in some] if all(each) else []
    choices, position = [], 0
    while atom := _ATOM.match(pattern, position):
        if atom["group"] is not None:
            options = _spellings(atom["group"])
        else:
            options = list((atom["letters"] or atom["escaped"] or atom["literal"] or " ").lower())
        choices.append(list(dict.fromkeys(options + [""] * bool(options and atom["optional"]))))
        position = atom.end()
    spellings = list(map("".join, islice(product(*choices), _MAX_SPELLINGS + 1)))
    return spellings if position == len(pattern) and len(spellings) <= _MAX_SPELLINGS else []


def _cspell_lists(config: Path) -> list[WordList]:
    settings = _load_settings(config)
    if isinstance(settings, list):
        settings = {"words": settings}
    if not isinstance(settings, dict):
        raise InputError("holds neither cSpell's settings nor a list of words")
    settings = {str(key).removeprefix("cSpell."): value for key, value in settings.items()}
    custom = settings.get("customDictionaries")
    dictionaries = _of_type(dict, settings.get("dictionaryDefinitions"))
    dictionaries += _of_type(dict, list(custom.values()) if isinstance(custom, dict) else [])
    words = [
        word for part in (settings, *dictionaries) for word in _of_type(str, part.get("words"))
    ]
    names = _of_type(str, [dictionary.get("path") for dictionary in dictionaries])
    is_vs_code = config.parent.name == ".vscode"
    top = config.parent.parent if is_vs_code else config.parent
    files = (
        folder / re.sub(r"^\$\{(?:workspaceFolder|workspaceRoot|cwd)\}/", "", name)
        for name in names
        if "\0" not in name and not name.endswith((".gz", ".trie"))
        for folder in dict.fromkeys((config.parent, top))
    )
    return [WordList(config, _without_marks(words), []), *map(_plain_list, _inside(config, files))]


def _load_settings(path: Path) -> object:
    import json5
    import yaml

    text = _text(path)
    try:
        # The base loader keeps "on" and "1.0" as the words that they are.
        is_yaml = path.suffix.lower() in (".yaml", ".yml")
        return yaml.load(text, yaml.BaseLoader) if is_yaml else json5.loads(text)
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        raise InputError(f"cannot be read: {' '.join(str(error).split())}") from error


def _of_type(kind: type, items: object) -> list[Any]:
    return [item for item in items if isinstance(item, kind)] if isinstance(items, list) else []
