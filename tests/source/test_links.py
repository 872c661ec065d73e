import pytest

from cardgen.base.findings import Problem
from cardgen.source.links import sharing_advice, table_address


@pytest.mark.parametrize(
    ("link", "suffix", "address"),
    [
        ("d/AB-c/edit?usp=sharing#gid=7", ".csv", "d/AB-c/export?format=csv&gid=7"),
        ("u/1/d/AB/edit?gid=7#gid=7", ".xlsx", "d/AB/export?format=xlsx"),
        ("d/e/2PACX-1/pubhtml?gid=3", ".csv", "d/e/2PACX-1/pub?output=csv&gid=3&single=true"),
        ("d/AB/edit#gid=7&range=A2:D40", ".csv", "d/AB/export?format=csv&gid=7&range=A2:D40"),
        ("d/AB/export?gid=7&range=A%3AD", ".tsv", "d/AB/export?format=tsv&gid=7&range=A:D"),
        ("d/AB/edit#gid=7&range=B5", ".csv", "d/AB/export?format=csv&gid=7"),
    ],
)
def test_links_to_google_sheets(link, suffix, address):
    start = "https://docs.google.com/spreadsheets/"
    assert table_address(start + link, suffix) == start + address


@pytest.mark.parametrize(
    ("link", "address"),
    [
        (
            "drive.google.com/file/d/1a-B/view?usp=sharing&resourcekey=0-k",
            "drive.google.com/uc?export=download&id=1a-B&resourcekey=0-k",
        ),
        ("drive.google.com/open?id=1a", "drive.google.com/uc?export=download&id=1a"),
        (
            "www.dropbox.com/scl/fi/a/c.csv?rlkey=k&dl=0",
            "www.dropbox.com/scl/fi/a/c.csv?rlkey=k&dl=1",
        ),
        ("github.com/a/b/blob/main/c%20d.csv?plain=1#L2", "github.com/a/b/raw/main/c%20d.csv"),
        ("gist.github.com/a/0f3", "gist.githubusercontent.com/a/0f3/raw"),
        ("example.org/a/b/blob/c.csv?dl=0", "example.org/a/b/blob/c.csv?dl=0"),
    ],
)
def test_a_link_to_a_shared_file_gives_the_file(link, address):
    assert table_address(f"https://{link}", ".csv") == f"https://{address}"


def test_the_advice_fits_the_service():
    assert "public repository" in sharing_advice("https://github.com/a/b")
    assert "downloads the file" in sharing_advice("https://example.org/a")
    with pytest.raises(Problem, match="folder"):
        table_address("https://drive.google.com/drive/folders/1a", ".csv")
