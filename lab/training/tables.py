"""Counts the reference tables (`models/en-tables`) that `languages.en.tables` reads."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from isoline.base.packs import open_pack
from isoline.features.constructions import find_constructions
from isoline.features.hashed import pack_table
from isoline.features.tables import construction_key, encode_count
from isoline.features.words import ngram_words, ngrams
from isoline.languages.en.tables import ORDERS, PACK_NAME, REGISTERS, WORD_LISTS, encode_rating
from isoline.parsing.record import Parse
from isoline.parsing.shipped import ShippedParser
from isoline.research.manifest import seal
from lab.training.datasets import Row, read_rows
from lab.training.reference import read_reference, sample_evenly

_LISTED_PER_REGISTER = 100_000
_PARSED_WORDS_PER_REGISTER = 360_000  # About all that the smallest, news, has.
_PARSE_BATCH = 2000
_NORM_FIELDS = ("aoa", "familiarity", "concreteness", "imageability")

Rows = Mapping[str, Sequence[int]]
Triples = Counter[tuple[str, str, str]]


def build_tables(data: Path, models: Path) -> None:
    folder = models / PACK_NAME
    folder.mkdir(parents=True, exist_ok=True)
    parser_pack = open_pack(models / "en-parser")
    registers = read_reference(data)
    words = {name: [ngram_words(s) for s in sentences] for name, sentences in registers.items()}

    sizes = {
        f"ngrams-{order}": write_table(folder, f"ngrams-{order}", ngram_rows(words, order))
        for order in ORDERS
    }
    lists = _word_lists(read_rows(data, "en/ngsl-nawl/words"), words.values())
    sizes["word-lists"] = write_table(folder, "word-lists", list_rows(lists))
    ratings = read_rows(data, "en/glasgow-norms/words")
    sizes["norms"] = write_table(folder, "norms", norm_rows(ratings))

    parser = ShippedParser(parser_pack)
    sample = [s for r in registers.values() for s in sample_evenly(r, _PARSED_WORDS_PER_REGISTER)]
    batches = (sample[n : n + _PARSE_BATCH] for n in range(0, len(sample), _PARSE_BATCH))
    triples = count_constructions(parse for batch in batches for parse in parser.parse(batch))
    sizes["constructions"] = write_table(folder, "constructions", construction_rows(triples))
    sizes["lemmas"] = write_table(folder, "lemmas", lemma_rows(triples))

    parameters = {
        "constructions": triples.total(),
        "words": {register: sum(map(len, sentences)) for register, sentences in words.items()},
        "rows": sizes,
    }
    seal(folder, requires=[parser_pack], parameters=parameters)


def write_table(folder: Path, name: str, rows: Rows) -> int:
    """Return the number of rows."""
    (folder / f"{name}.msgpack").write_bytes(pack_table(rows))
    return len(rows)


def ngram_rows(words: Mapping[str, Sequence[list[str]]], order: int) -> Rows:
    """For each n-gram seen twice: its count in each register that lists it, then in them all."""
    pooled: Counter[str] = Counter()
    lists = []
    for register in REGISTERS:
        counts = Counter(ngram for sentence in words[register] for ngram in ngrams(sentence, order))
        pooled.update(counts)
        lists.append(dict(_repeated(counts)[:_LISTED_PER_REGISTER]))
    return {
        ngram: bytes(map(encode_count, [*(listed.get(ngram, 0) for listed in lists), count]))
        for ngram, count in _repeated(pooled)
    }


def _repeated(counts: Counter[str]) -> list[tuple[str, int]]:
    """Commonest first. Ties keep the order of the text, so that a rebuild gives the same bytes."""
    return sorted((item for item in counts.items() if item[1] > 1), key=lambda item: -item[1])


def _word_lists(
    listed: Sequence[Row], registers: Iterable[Sequence[list[str]]]
) -> dict[str, Collection[str]]:
    import wordfreq

    # Each register weighs the same, or the largest would choose the list.
    shares: defaultdict[str, float] = defaultdict(float)
    for sentences in registers:
        counts = Counter(word for sentence in sentences for word in sentence if word.isalpha())
        total = counts.total()
        for word, count in counts.items():
            shares[word] += count / total
    general = [word for word in wordfreq.top_n_list("en", 12_000) if word.isalpha()]
    return {
        # The supplement holds the days, months and numbers.
        "ngsl": {row["word"].lower() for row in listed if row["list"] in ("ngsl", "sup")},
        "nawl": {row["word"].lower() for row in listed if row["list"] == "nawl"},
        "reference_2000": set(sorted(shares, key=lambda word: -shares[word])[:2000]),
        "general_2000": set(general[:2000]),
        "general_10000": set(general[:10_000]),
    }


def list_rows(lists: Mapping[str, Collection[str]]) -> Rows:
    words = sorted({word for listed in lists.values() for word in listed})
    return {word: [word in lists[name] for name in WORD_LISTS] for word in words}


def norm_rows(ratings: Iterable[Row]) -> Rows:
    """A word that was rated only sense by sense gets the mean of its senses."""
    by_word = defaultdict(list)
    for row in ratings:
        by_word[row["word"].lower()].append(row)
    rows = {}
    for word, senses in by_word.items():
        used = [row for row in senses if row["sense"] is None] or senses
        rows[word] = [encode_rating(fmean(row[field] for row in used)) for field in _NORM_FIELDS]
    return rows


def count_constructions(parses: Iterable[Parse]) -> Triples:
    found = (construction for parse in parses for construction in find_constructions(parse))
    return Counter((c.governor, c.relation, c.dependent) for c in found)


def construction_rows(triples: Triples) -> Rows:
    return {construction_key(*triple): [encode_count(n)] for triple, n in triples.most_common()}


def lemma_rows(triples: Triples) -> Rows:
    """How often each lemma governs, and how often it depends."""
    governs: Counter[str] = Counter()
    depends: Counter[str] = Counter()
    for (governor, _, dependent), count in triples.items():
        governs[governor] += count
        depends[dependent] += count
    return {
        lemma: [encode_count(governs[lemma]), encode_count(depends[lemma])]
        for lemma, _ in (governs + depends).most_common()
    }
