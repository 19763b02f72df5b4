"""Trains the English spaCy pipeline (`models/en-parser`)."""

import json
import re
import shutil
from pathlib import Path

import spacy
from spacy.cli.train import train
from spacy.language import Language
from spacy.tokens import DocBin
from thinc.api import use_ops

from isoline.parsing.shipped import RULES
from isoline.research.manifest import seal
from lab.training.parser_rules import rules_of
from lab.training.treebanks import read_treebank

_TREEBANKS = {"train": ("en_ewt", "en_gum", "en_eslspok"), "dev": ("en_ewt",)}
_CONFIG = Path(__file__).with_name("parser.cfg")


def build_parser(data: Path, models: Path, work: Path) -> None:
    work.mkdir(parents=True, exist_ok=True)
    vocab = spacy.blank("en").vocab
    for split, names in _TREEBANKS.items():
        docs = (doc for name in names for doc in read_treebank(data, name, split, vocab))
        DocBin(docs=docs).to_disk(work / f"{split}.spacy")
    paths = {f"paths.{split}": str(work / f"{split}.spacy") for split in _TREEBANKS}
    with use_ops("numpy", use_blis=False):  # NumPy's own products are up to three times faster.
        train(_CONFIG, work / "out", overrides=paths)
    pack_pipeline(work / "out" / "model-best", models / "en-parser")


def pack_pipeline(trained: Path, folder: Path) -> None:
    shutil.rmtree(folder / "pipeline", ignore_errors=True)
    shutil.copytree(trained, folder / "pipeline")
    nlp = spacy.load(trained)
    # Where the training files lay is of no use to anyone else.
    nlp.config["paths"].update(train=None, dev=None)
    (folder / "pipeline" / "config.cfg").write_text(nlp.config.to_str(), encoding="utf-8")
    # The saved strings list every word of the treebanks, of which only a few are needed.
    strings = json.dumps(sorted(_strings_in_use(nlp)))
    (folder / "pipeline" / "vocab" / "strings.json").write_text(strings, encoding="utf-8")
    (folder / RULES).write_text(json.dumps(rules_of(nlp), ensure_ascii=False), encoding="utf-8")
    seal(folder)


def _strings_in_use(nlp: Language) -> set[str]:
    trees = nlp.get_pipe("trainable_lemmatizer").trees  # type: ignore[attr-defined]
    edits = (trees[index] for index in range(len(trees)))
    strings = {
        nlp.vocab.strings[edit[side]]
        for edit in edits
        for side in ("orig", "subst")
        if side in edit
    }
    for labels in nlp.pipe_labels.values():
        for label in map(str, labels):
            features = [part for part in label.split("|") if not part.startswith("POS=")]
            strings.update([label, "|".join(features), *features, *re.split("[|=]", label)])
    return strings
