"""Classes and results, as spreadsheets and learning platforms save them."""

import json
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from openpyxl import Workbook

from isoline.base.errors import InputError
from isoline.prose.tables.reading import read_table
from isoline.reader.knowledge import load_knowledge
from isoline.reader.profile import read_profile
from isoline.research.levels import Scheme
from isoline.research.writers.corpus import read_corpus

LINES = [
    "Last summer I visited my cousins, who live near the sea.",
    "We went swimming every morning because the water was warm.",
    "My teacher's advice was that I had to read more books.",
    "The trip was long, but we enjoyed it very much.",
]
ESSAY = " ".join(LINES)


def workbook(name, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(name)


@pytest.fixture
def assess(cli):
    def run(*arguments):
        texts = cli("assess", *arguments, "--format", "json").json["texts"]
        return {text["name"]: (text["score"], text["words"]) for text in texts}

    return run


@pytest.fixture
def expected(assess, write):
    return assess(write("essay.txt", ESSAY).name)["essay.txt"]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_excels_text_file_is_a_table(cli, assess, write, expected, encoding):
    rows = f'Class 4B\t\r\nID\tAnswer\r\nZoë\t"{ESSAY}"\r\nBen\t{ESSAY}\r\n'
    write("class.txt", rows.encode(encoding))
    assert assess("class.txt", "--text-column", "answer") == {"Zoë": expected, "Ben": expected}
    for flags in ([], ["--text-column", "essay"]):
        assert "it has 'ID', 'Answer'" in cli("assess", "class.txt", *flags).err
    assert "class.txt: is passed over: it is a table" in cli("assess", ".").err
    write("class.txt", rows.replace("Answer", "Text").encode(encoding))
    assert list(assess("class.txt")) == ["Zoë", "Ben"]


@pytest.mark.parametrize("lead", ["\t", "1.\t", "Ana:\t"])
def test_an_essay_with_tabs_is_one_essay(cli, assess, write, lead):
    write("a.txt", "".join(f"{lead}{line}\n" for line in LINES))
    assert list(assess("a.txt")) == ["a.txt"]
    assert "not a table with a column" in cli("assess", "a.txt", "--text-column", "answer").err


def test_every_sheet_with_the_column_is_read(cli, assess, expected):
    first, second = [["Class"], [], ["ID", "Text"], [17, ESSAY]], [[None, "text"], [None, ESSAY]]
    workbook("class.xlsx", Notes=[["Due", "May"]], A=first, B=second)
    assert assess("class.xlsx") == {"17": expected, "class.xlsx:B:2": expected}
    assert "the sheet 'Notes' is passed over" in cli("assess", "class.xlsx").err
    assert "has no column 'essay'" in cli("assess", "class.xlsx", "--text-column", "essay").err


def test_a_damaged_workbook_is_named(cli, write):
    write("class.xlsx", "id,text\n")
    assert "class.xlsx: cannot be opened as a workbook" in cli("assess", "class.xlsx").err


@pytest.mark.parametrize(
    "cell",
    [
        "".join(f'<p dir="ltr"><span style="color: red;">{line}</span></p>' for line in LINES),
        "<br>".join(LINES).replace("'", "&#39;"),
        ESSAY.replace(". ", ".&nbsp; ").replace("'", "&rsquo;"),
        f"&lt;p&gt;{ESSAY}&lt;/p&gt;",
    ],
)
def test_html_in_a_cell_changes_nothing(assess, write, expected, cell):
    write("class.jsonl", json.dumps({"id": "a", "text": cell}))
    assert assess("class.jsonl") == {"a": expected}


@pytest.mark.parametrize(
    ("rows", "texts"),
    [
        ('a\t"Go home.\nb\tNo.\nc\tHe is 6"\n', ['"Go home.', "No.", 'He is 6"']),
        ('a\t"Go," she said.\nb\t"No.\n', ['"Go," she said.', '"No.']),
        ('a\t"One.\n\nTwo ""x""."\nb\tNo.\n', ['One.\n\nTwo "x".', "No."]),
        ('a\t"One.\n\tTwo."\nb\tNo.\n', ["One.\n\tTwo.", "No."]),
        ('a\t"Name:\tAna\nOne."\nb\tNo.\n', ["Name:\tAna\nOne.", "No."]),
    ],
)
def test_tabs_with_or_without_quoting(write, rows, texts):
    table = read_table(write("a.tsv", f"id\ttext\n{rows}"), ["text"])
    assert [record.get("text") for record in table.records] == texts


@pytest.mark.parametrize("rows", ['a\t"Go.\nb\tNo."\tA1\n', 'a\t"One.\nTwo "x" y."\tA1\n'])
def test_a_quotation_mark_that_could_mean_either_is_refused(write, rows):
    with pytest.raises(InputError, match="line 2 has a stray quotation mark"):
        read_table(write("a.tsv", f"id\ttext\tlevel\n{rows}"), ["text"])


def test_a_folder_names_all_that_it_passes_over(cli, write):
    names = ["b.rtf", "c.pdf", "d.odt", "e.csv", "f.xlsx", "g.jpg", "h"]
    for name in ["a.txt", *names]:
        write(f"class/{name}", ESSAY)
    outcome = cli("assess", "class")
    assert [n for n in names if f"class/{n}: is passed over" in outcome.err] == names


def test_check_names_an_encoding_that_is_not_unicode(cli, check, write):
    for encoding, name in [("cp1252", "Windows-1252"), ("utf-8", None)]:
        Path("a.txt").write_bytes("It’s a good café.".encode(encoding))
        assert check("a.txt").json["files"][0].get("encoding") == name
        assert ("Read as Windows-1252." in cli("check", "a.txt").out) == bool(name)


def test_an_encoding_that_is_not_unicode_is_named(cli, write):
    write("a.txt", f"{ESSAY} We ate at a café.".encode("cp1252"))
    assert cli("assess", "a.txt", "--format", "json").json["texts"][0]["encoding"] == "Windows-1252"
    for command in ("assess", "features", "fix", "report"):
        assert "a.txt: read as Windows-1252" in cli(command, "a.txt").err


@pytest.fixture
def add(cli):
    cli("reader", "create", "r.json")
    return lambda *arguments: cli("reader", "import", *arguments, "--reader", "r.json")


def answers():
    return [(seen.word, seen.known) for seen in read_profile(Path("r.json")).history]


def last_answer(word):
    return load_knowledge(Path("r.json")).memories[word].was_known


def a_day_passes():
    today = date.today()
    text = Path("r.json").read_text().replace(str(today), str(today - timedelta(1)))
    Path("r.json").write_text(text)


@pytest.mark.parametrize(
    ("headings", "flags"),
    [("Word\tResult", []), ("Term\tOK", ["--word-column", "term", "--result-column", "ok"])],
)
def test_results_in_a_text_file(add, write, headings, flags):
    add(write("a.txt", f"{headings}\r\n<b>egg</b>\tmissed\r\ntree\tknown\r\n"), *flags)
    assert answers() == [("egg", False), ("tree", True)]


@pytest.mark.parametrize("rows", ["Term\tOK\negg\t0\ntree\t1\n", "egg,missed\ntree,known\n"])
def test_results_are_never_taken_for_a_word_list(add, write, rows):
    assert "looks like practice results" in add(write("a.txt", rows)).err
    assert answers() == []


@pytest.mark.parametrize(
    ("late", "early", "flags"),
    [
        ("2025-03-04 14:00", "2025-03-04 9:30", []),
        ("2025/03/04 1:05:00 PM GMT+1", "2025/03/04 11:05:00 AM GMT+1", []),
        ("2025-03-04T09:00:00Z", "2025-03-04T10:00:00+02:00", []),
        ("2025-03-04,14:00", "2025-03-04,09:30", []),
        ("04/03/2025 14:00", "04/03/2025 09:30", ["--date-format", "%d/%m/%Y %H:%M"]),
        ("04/03/2025 14:00", "04/03/2025 09:30", ["--date-format", "%d/%m/%Y"]),
    ],
)
def test_the_later_answer_of_a_day_is_the_last_in_any_order(add, write, late, early, flags):
    for row in (f"egg,known,{late}", f"egg,missed,{early}", f"egg,known,{late}"):
        assert add(write("a.csv", f"word,result,date,time\n{row}\n"), *flags).status == 0
    assert (len(answers()), last_answer("egg")) == (2, True)


@pytest.mark.parametrize(
    "dates",
    [("04/03/2025", "14/03/2025"), ("3/4/2025", "3/14/2025 9:30"), ("4 Mar 2025", "14 Mar 2025")],
)
def test_dates_that_can_be_read_in_only_one_way_need_no_format(add, write, dates):
    write("a.csv", "word,result,date\n" + "".join(f"egg,1,{day}\n" for day in dates))
    add("a.csv")
    history = read_profile(Path("r.json")).history
    assert [seen.date for seen in history] == [date(2025, 3, 4), date(2025, 3, 14)]


def test_a_row_of_totals_is_no_level(write):
    path = write("a.csv", "id,text,level\na,One.,1\nb,Two.,2\nTotal,,3\n")
    corpus = read_corpus(path, "text", "level", None, Scheme())
    assert list(corpus.labels) == ["1", "2"]
    assert "line 4 is left out" in corpus.notes[0]


def test_a_workbooks_dates_and_results(add):
    rows = [["egg", True, datetime(2025, 3, 4, 14)], ["egg", 0, datetime(2025, 3, 4, 9)]]
    workbook("a.xlsx", A=[["word", "result", "date"], *rows, ["tree", 1.0, date(2025, 3, 5)]])
    add("a.xlsx", "--date-format", "%d/%m/%Y")
    assert (len(answers()), last_answer("egg")) == (3, True)


def test_rows_that_were_imported_without_their_times_are_not_added_again(add, write):
    add(write("a.csv", "word,result,date\negg,1,2025-03-04\n"))
    add(write("a.csv", "word,result,date\negg,1,2025-03-04 09:00\negg,1,2025-03-04 10:00\n"))
    assert len(answers()) == 2


def test_an_undated_file_counts_once_and_may_grow(add, write):
    first = "word,result\negg,1\ntree,0\n"
    other = "word,result\negg,1\ntree,1\n"
    for rows, total in [(first, 2), (first, 2), (f"{first}egg,0\n", 3), (first, 3), (other, 5)]:
        add(write("a.csv", rows))
        assert len(answers()) == total
        a_day_passes()


def test_a_word_list_counts_once(add, write):
    for _ in range(2):
        add(write("a.txt", "egg\ntree\n"))
        a_day_passes()
    assert len(answers()) == 2
