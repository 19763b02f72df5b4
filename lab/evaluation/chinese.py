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
from isoline.languages.raters import Raters
from isoline.languages.zh import CHINESE
from isoline.languages.zh.features import constructions, traditional
from isoline.languages.zh.features.tables import chinese_tables
from isoline.languages.zh.reading import read
from isoline.parsing.record import Parse
from isoline.research import agreement
from isoline.research.figures import Figure, mean, measure, pearson
from isoline.research.writers.methods import method_named
from isoline.research.writers.study import Study, length_alone
from lab.training.chinese import sets
from lab.training.chinese.sentences import Design, held_out_scores
from lab.training.chinese.tables import count_reference
from lab.training.chinese.word_levels import estimate, listed_levels
from lab.training.chinese.writers import METHOD, study_of

_EQUAL_LENGTH = 60
"""In words."""
_HELD_OUT_EVERY = 5


def sentences(data: Path, raters: Raters) -> Iterator[Figure]:
    parses, levels, groups = sets.graded_sentences(data)
    design = Design.of([read(parse, chinese_tables()) for parse in parses])
    scores = held_out_scores(design.rows, levels, groups)
    by_length = np.c_[np.log([len(parse.text) for parse in parses]), levels]
    name = "Grammar Wiki sentences, folds by grammar point, r"
    yield measure(name, pearson, np.c_[scores, levels], {"length alone": by_length})
    shipped = raters.of(CHINESE).rate(parse.text for parse in parses)
    seen = np.c_[[shipped[parse.text].score for parse in parses], levels]
    yield measure("Grammar Wiki sentences, this pack on those that it saw, r", pearson, seen)


def words(data: Path, raters: Raters) -> Iterator[Figure]:
    listed = listed_levels(data)
    is_kept = [chinese_tables().grade(word).hsk == level for word, level in listed.items()]
    yield measure("HSK words to which this pack gives their listed level", mean, is_kept)
    held = {word: listed.pop(word) for word in sorted(listed)[::_HELD_OUT_EVERY]}
    counts = count_reference(data).words
    rows = np.c_[estimate(list(held), listed, counts), list(held.values())]
    rarity = [-np.log1p(sum(source[word] for source in counts)) for word in held]
    baselines = {"frequency alone": np.c_[rarity, rows[:, 1]]}
    yield measure("HSK level of held-out words, r", pearson, rows, baselines)


def writers(data: Path, raters: Raters) -> Iterator[Figure]:
    corpus, essays = sets.tocfl(data)
    study, model = study_of(corpus, essays), open_model(language=CHINESE)
    seen = agreement.paired(np.array([model.run(essay)[0] for essay in essays]), study.levels)
    yield measure("TOCFL, this pack on essays that it saw", agreement.exact, seen)
    yield from _comparison("TOCFL", study)
    long_enough = [n for n, essay in enumerate(essays) if essay.n_words >= _EQUAL_LENGTH]
    corpus = replace(corpus, examples=[corpus.examples[n] for n in long_enough])
    cut = [cut_to(essays[n], _EQUAL_LENGTH) for n in long_enough]
    yield from _comparison(f"TOCFL cut to {_EQUAL_LENGTH} words", study_of(corpus, cut))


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


def _comparison(title: str, study: Study) -> Iterator[Figure]:
    # A tree makes more of length than the straight line of `Study.baseline` does.
    by_length = replace(study, samples=length_alone(study.essays))
    baselines = {"length alone": by_length.cross_validate(method_named("tree"), study.folds)}

    def accuracy(label: str, names: Sequence[str], method: str) -> Figure:
        narrowed = replace(study, samples=study.samples.keep(names))
        held_out = narrowed.cross_validate(method_named(method), study.folds)
        return measure(f"{title}, {label}, {method}", agreement.exact, held_out, baselines)

    yield accuracy("all features", study.samples.names, METHOD)
    for label, family in (("constructions", constructions), ("traditional", traditional)):
        for method in ("logistic", "forest"):
            yield accuracy(label, tuple(family.DEFINITIONS), method)
