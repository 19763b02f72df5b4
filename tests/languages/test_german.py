"""A language with no shipped model: train one, then use it."""

import json

import isoline
from isoline.languages.registry import language_for
from isoline.research.manifest import amend
from languages.tongues import needs_german
from samples import HARD

THINGS = ("Hund", "Garten", "Tisch", "Computer", "Wagen", "Bruder")
BY_LEVEL = {
    "A1": "Ich habe einen {0}. Der {0} ist gut. Ich mag den {0}. Hast du auch einen {0}? ",
    "B2": "Obwohl der {0} meines Nachbarn erhebliche Schwierigkeiten verursacht hatte, "
    "wäre eine Beschwerde unangemessen gewesen. ",
}


@needs_german
def test_tiger_labels_become_universal_relations():
    (parse,) = language_for("de").choose_parser().open().parse(["Ich gebe dem Mann ein Buch."])
    relations = [token.relation for token in parse.tokens]
    assert relations == ["nsubj", "root", "det", "iobj", "det", "obj", "punct"]


@needs_german
def test_a_trained_pack_remembers_its_language_and_parser(lsp, tmp_path):
    rows = [{"text": t.format(x) * 2, "level": n} for n, t in BY_LEVEL.items() for x in THINGS]
    (tmp_path / "texts.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert "name their language with --language" in lsp("train", "texts.jsonl").stderr
    options = ("--language", "de", "--folds", "3", "-o", "pack", "--format", "json")
    result = json.loads(lsp("train", "texts.jsonl", *options, "--save-anyway").stdout)
    assert result["methods"]["ridge"]["figures"]["exact"]["value"] == 1

    pack = tmp_path / "pack"
    manifest = json.loads((pack / "manifest.json").read_text())
    assert (manifest["parameters"]["parser"], manifest["requires"]) == ("de_core_news_sm", {})
    for level, template in BY_LEVEL.items():
        assessed = isoline.assess(template.format("Baum") * 3, model=pack)
        assert (assessed.level, assessed.language, assessed.warning) == (level, "de", None)
    english = isoline.assess(f"---\nlang: en\n---\n\n{HARD}", "markdown", model=pack)
    assert english.unrated_because == "it was read as English, and the model is for German"
    unlabelled = isoline.assess(f"{HARD} I like my dog and my garden. " * 3, model=pack)
    assert unlabelled.unrated_because == "it is in English, and the model is for German"
    assert not assessed.strengths and not assessed.weaknesses

    amend(pack, "parameters", {"parser_version": "3.1.0"})
    (tmp_path / "new.txt").write_text(BY_LEVEL["B2"].format("Baum") * 3, "utf-8")
    assessed = lsp("assess", "new.txt", "--model", "pack")
    assert assessed.stdout.startswith("B2 new.txt")
    assert "was trained with de_core_news_sm 3.1.0" in assessed.stderr


def test_training_names_the_pipeline_to_install(lsp, tmp_path):
    rows = [{"text": "Ahoj.", "level": level} for level in ("A1", "A2") * 5]
    (tmp_path / "texts.jsonl").write_text("\n".join(map(json.dumps, rows)))
    result = lsp("train", "texts.jsonl", "--language", "cs", "--parser", "cs_absent")
    assert result.returncode == 2
    assert "Czech needs cs_absent: python -m spacy download cs_absent" in result.stderr
