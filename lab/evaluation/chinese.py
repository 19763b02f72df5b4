"""The Chinese models against graded words, sentences and essays.

The packs were trained on all of each set. So each is checked on what it saw, which shows that it is
whole, and its method is measured by training it again without the items that it is tested on.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from isoline.assessment.assessor import open_model
from isoline.assessment.essays import Essay
from isoline.base.packs import SHIPPED, open_pack
from isoline.engine.document import Document
from isoline.languages.raters import Raters
from isoline.languages.zh import CHINESE
from isoline.languages.zh.dictionary import open_dictionary
from isoline.languages.zh.features import constructions, traditional
from isoline.languages.zh.features.tables import chinese_tables
from isoline.languages.zh.model import ChineseModel
from isoline.parsing.record import Parse
from isoline.prose.formats import FORMATS
from isoline.research import agreement
from isoline.research.figures import Figure, mean, measure, pearson
from isoline.research.writers.methods import method_named
from isoline.research.writers.samples import Samples
from isoline.research.writers.study import Study, length_alone
from lab.training.chinese import sets
from lab.training.chinese.ordinal import Marks, held_out_scores, within
from lab.training.chinese.sentences import Design
from lab.training.chinese.word_levels import estimate, listed_levels
from lab.training.chinese.writers import N_FOLDS, first_half, marks_of, samples_of
from lab.training.datasets import read_rows

_EQUAL_LENGTH = 60
"""In words."""
_HELD_OUT_EVERY = 5
_REPUNCTUATED_EVERY = 40


def sentences(data: Path, raters: Raters) -> Iterator[Figure]:
    wiki, own = sets.wiki_sentences(data), sets.own_sentences()
    design = Design.of(wiki, own, open_dictionary(SHIPPED))
    held_out = np.c_[design.held_out_scores(), design.levels]
    lengths = np.log([len(parse.text) for parse in wiki.parses + own.parses])
    for name, part in (
        ("Grammar Wiki sentences, folds by grammar point, r", ~design.is_own),
        ("Model-labelled sentences, held out, r", design.is_own),
    ):
        by_length = np.c_[lengths, design.levels][part]
        yield measure(name, pearson, held_out[part], {"length alone": by_length})
    model = ChineseModel.load(open_pack(SHIPPED / CHINESE))
    seen = np.c_[list(map(model.score, design.sentences)), design.levels][~design.is_own]
    yield measure("Grammar Wiki sentences, this pack on those that it saw, r", pearson, seen)
    texts = [row["text"] for row in read_rows(data, sets.TOCFL)[::_REPUNCTUATED_EVERY]]
    shifts = [_gap(raters, text.replace("。", "，"), text.replace("，", "。")) for text in texts]
    name = "Essays with commas alone and with full stops alone, mean gap"
    yield measure(name, mean, shifts, higher_is_better=False)


def _gap(raters: Raters, *texts: str) -> float:
    scores = [Document(raters, FORMATS["text"]).analyse(text).score for text in texts]
    return float(np.ptp(np.array(scores, float)))


def words(data: Path, raters: Raters) -> Iterator[Figure]:
    listed = listed_levels(data)
    is_kept = [chinese_tables().grade(word).hsk == level for word, level in listed.items()]
    yield measure("HSK words to which this pack gives their listed level", mean, is_kept)
    held = {word: listed.pop(word) for word in sorted(listed)[::_HELD_OUT_EVERY]}
    counts = [sets.word_counts(data, source) for source in sets.REFERENCE_SOURCES]
    rows = np.c_[estimate(list(held), listed, counts), list(held.values())]
    rarity = [-np.log1p(sum(source[word] for source in counts)) for word in held]
    baselines = {"frequency alone": np.c_[rarity, rows[:, 1]]}
    yield measure("HSK level of held-out words, r", pearson, rows, baselines)


def writers(data: Path, raters: Raters) -> Iterator[Figure]:
    (corpus, essays), model = sets.tocfl(data), open_model(language=CHINESE)
    # Each half is run straight after its essay, while its sentences' counts are still cached.
    runs = [(model.run(essay), model.run(first_half(essay))) for essay in essays]
    whole, halves = (
        Samples(model.pack.feature_names, np.array([[*run[2].values()] for run in form], "f"))
        for form in zip(*runs, strict=True)
    )
    study, marks = Study(corpus, essays, whole, N_FOLDS), marks_of(data, corpus, essays)
    seen = agreement.paired(np.array([score for (score, *_), _ in runs]), study.levels)
    yield measure("TOCFL, this pack on essays that it saw", agreement.exact, seen)
    forms = held_out_scores(whole, marks, study.folds, halves)
    for name, scores in zip(("whole essays", "first halves"), forms, strict=True):
        is_inside = np.abs(scores - 1 - marks.levels) <= model.half_range
        yield measure(f"TOCFL, level within the range, {name}", mean, is_inside)
    merits = np.c_[within(forms[0], marks.tasks), marks.merits]
    yield measure("TOCFL, merit among essays on one prompt, r", pearson, merits)
    yield from _comparison("TOCFL", study, marks)
    long_enough = [n for n, essay in enumerate(essays) if essay.n_words >= _EQUAL_LENGTH]
    corpus = replace(corpus, examples=[corpus.examples[n] for n in long_enough])
    cut = [cut_to(essays[n], _EQUAL_LENGTH) for n in long_enough]
    study, marks = Study(corpus, cut, samples_of(cut), N_FOLDS), marks.take(np.array(long_enough))
    yield from _comparison(f"TOCFL cut to {_EQUAL_LENGTH} words", study, marks)
    essays, ratings = sets.hsk_compositions(data)
    ours = np.c_[[model.run(essay)[0] for essay in essays], ratings]
    by_length = np.c_[[essay.n_words for essay in essays], ratings]
    yield measure("HSK compositions, r", pearson, ours, {"length alone": by_length})


def cut_to(essay: Essay, n_words: int) -> Essay:
    """In the last sentence, words whose governors were cut off are left without one."""
    kept = []
    for sentence, parse in zip(essay.sentences, essay.parses(), strict=True):
        places = [place for place, token in enumerate(parse.tokens) if token.is_word]
        if len(places) > n_words:
            tokens = parse.tokens[: places[n_words]] if n_words else ()
            tokens = tuple(
                t if t.head < len(tokens) else t._replace(head=n) for n, t in enumerate(tokens)
            )
            text = parse.text[: tokens[-1].end] if tokens else ""
            kept += [(text, Parse(text, tokens).pack())] if tokens else []
            break
        kept.append(sentence)
        n_words -= len(places)
    return replace(essay, sentences=tuple(kept))


def _comparison(title: str, study: Study, marks: Marks) -> Iterator[Figure]:
    # A tree makes more of length than the straight line of `Study.baseline` does.
    by_length = replace(study, samples=length_alone(study.essays))
    baselines = {"length alone": by_length.cross_validate(method_named("tree"), study.folds)}

    def accuracy(label: str, names: Sequence[str], method: str) -> Figure:
        narrowed = replace(study, samples=study.samples.keep(names))
        held_out = narrowed.cross_validate(method_named(method), study.folds)
        return measure(f"{title}, {label}, {method}", agreement.exact, held_out, baselines)

    ours = agreement.paired(held_out_scores(study.samples, marks, study.folds)[0], study.levels)
    yield measure(f"{title}, all features, this pack's method", agreement.exact, ours, baselines)
    for label, family in (("constructions", constructions), ("traditional", traditional)):
        for method in ("logistic", "forest"):
            yield accuracy(label, tuple(family.DEFINITIONS), method)
