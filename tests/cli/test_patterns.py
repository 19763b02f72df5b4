import pytest

from isoline.project.config import read_config


@pytest.mark.parametrize(
    ("patterns", "excluded"),
    [
        ('"./drafts/"', ["drafts/a.md"]),
        ('"./a.md"', ["a.md"]),
        ('"*.md", "!./a.md"', ["drafts/a.md", "docs/drafts/a.md"]),
        ('"./"', ["a.md", "drafts/a.md", "docs/drafts/a.md"]),
    ],
)
def test_a_leading_dot_is_the_folder_of_the_configuration(tmp_path, patterns, excluded):
    (path := tmp_path / "isoline.toml").write_text(f"exclude = [{patterns}]")
    names = ["a.md", "drafts/a.md", "docs/drafts/a.md"]
    assert [name for name in names if read_config(path).excludes(tmp_path / name)] == excluded
