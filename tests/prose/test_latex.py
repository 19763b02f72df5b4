import pytest
from reading import check, check_sources, read

CASES = {
    "styles": (r"A \textbf{big \emph{red}} {\it old} \textcolor{blue}{car}.", "A big red old car."),
    "short verbatim": (r"Use |\a[b]| or |%| now.", "Use X or X now."),
    "own heading": ("\\head{Late returns}\nWe charge a fee.", "Late returns | We charge a fee."),
    "spaced width": ("\\begin{minipage} {0.5\\textwidth}\nRead this.\\end{minipage}", "Read this."),
    "characters": (
        r"Caf\'e na\"{\i}ve ``tea'' costs 5\,\$---in \LaTeX{} too.",
        "Café naïve “tea” costs 5 $—in LaTeX too.",
    ),
    "references": (
        r"\citet{a} and Eq.~\eqref{b} agree \citep[see][p.~3]{c,d}. Good.",
        "X and Eq. X agree. | Good.",
    ),
    "comments": ("We go % No. {\nhome to%\n  day.\n% No.\nGood.", "We go home today. | Good."),
    "verbatim": (
        r"Type \verb|%$ {| or \url{a.org/%20} or \lstinline{a_b} now.",
        "Type X or X or X now.",
    ),
    "link": (r"See \href{https://a.org/%20#b}{the map} now.", "See the map now."),
    "maths": (
        "Let $a. B$ and \\(c\\) give\n\\[ d \\]\nwhere it ends.\n\\begin{align*}\ne\n\\end{align*}",
        "Let X and X give X where it ends.",
    ),
    "maths within text within maths": (r"Let $a \text{ if $b$ is} c$ grow.", "Let X grow."),
    "footnotes": (
        r"We go\footnote{No. No.} home.\footnote{Read this.} Good.",
        "We go home. | Read this. | Good.",
    ),
    "figure": (
        "\\begin{figure}[ht]\n\\centering\n\\includegraphics[width=2cm]{a}\n"
        "\\caption[No]{Read this.}\\label{b}\n\\end{figure}",
        "Read this.",
    ),
    "table": (
        "\\begin{tabular}{l|p{2cm}}\n\\hline\nHot soup & Cold tea \\\\\nRed wine & Milk\n"
        "\\end{tabular}",
        "Hot soup | Cold tea | Red wine | Milk",
    ),
    "items": (
        "\\begin{description}\n\\item[Tea] Drink it\n\\item<2-> Sit down\n\\end{description}",
        "Drink it | Sit down",
    ),
    "definitions": ("\\newcommand{\\a}[1]{no #1 no}\n\\def\\b#1{no no}\nRead this.", "Read this."),
    "definition with a gap": ("\\newcommand{\\a}{\nno no\n\nno more}\nRead this.", "Read this."),
    "own macros": (
        r"We use \tool{} and \important{two good words}.",
        "We use X and two good words.",
    ),
    "disabled": ("\\iffalse\nNo.\n\nNo.\n\\fi\nRead this.\n\\end{document}\n\nNo.", "Read this."),
    "nested conditional": ("\\iffalse \\ifx ab No. \\fi No. \\fi Read this.", "Read this."),
    "heading": ("\\section*{No}\nRead this.\n\\paragraph{No.} And this.", "Read this. | And this."),
    "abstract in the preamble": (
        "\\documentclass{a}\n\\title{No}\n\\begin{document}\\maketitle\n"
        "\\begin{abstract}Read this.\\end{abstract}",
        "Read this.",
    ),
    "comments beside a formula": (
        "It is%\n% A long remark that goes on and on, for well over sixty characters in all.\n"
        "\\[ a \\]%\nwhere it ends.",
        "It is X where it ends.",
    ),
    "tracked changes": (
        r"We \added[id=A]{now} \replaced[id=A]{use}{had} \deleted{two} \change{big}{small} pots.",
        "We now use small pots.",
    ),
    "drop capital": (r"\lettrine[lines=2]{O}{nce} we met.", "Once we met."),
    "entries and acronyms": (
        "We go.\\newacronym{a}{A}{no no}\n\\DeclareAcronym{b}\n{short=no} "
        "\\Acp{a} and \\GLS{b} do.",
        "We go. | X and X do.",
    ),
    "note mark": ("It is old.$^{1,2}$ It leans.", "It is old. | It leans."),
    "simple macros": (
        "\\newcommand{\\tool}{\\textsc{Hive}\\xspace}\\def\\ours{our \\tool}\n\n"
        "\\newcommand*\\fig[1]{Figure~\\ref{#1}}\\newcommand{\\both}[2]{#1 and #2}\n\n"
        "\\newcommand{\\aside}[1]{}\n\nWe run \\ours{} on "
        "\\both{\\tool}{bees}\\aside{No.} in \\fig{a}.",
        "We run our Hive on Hive and bees in Figure X.",
    ),
    "macros that are not simple": (
        "\\def\\p{\\q\\q}\\def\\q{\\p\\p}\\def\\w{one}\\def\\w{two}% "
        "\\def\\z{no}\n\nWe see \\p, \\w{} and \\z.",
        "We see X, X and X.",
    ),
    "short names for environments": (
        "\\def\\bea{\\begin{eqnarray}}\\def\\eea{\\end{eqnarray}}\\def\\bi{\\begin{itemize}}\n"
        "\\newenvironment{eq}{\\begin{equation}}{\\end{equation}}\n\n"
        "We get \\bea a &=& b \\eea and \\begin{eq} c \\end{eq} and "
        "\\begin{eqnarray} d \\eea too \\bi Go.",
        "We get X and X and X too | Go.",
    ),
    "spacing after stops": (
        r"Ask Dr.\ Lind, e.g.\ today. Use NASA\@. Good.",
        "Ask Dr. Lind, e.g. today. | Use NASA. | Good.",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_prose(name):
    check("latex", *CASES[name])


def test_ranges():
    check_sources("latex", "\\item ⟦\\emph{Caf\\'e} 🎂 % no\nis open.⟧ ⟦$a$ is \\textbf{big.}⟧\n")


def test_a_quotation_may_have_several_paragraphs():
    reading = read("latex", "\\begin{quote}\nOne came.\n\nTwo came.\n\\end{quote}\nWe left.")
    assert [sentence.quoted for sentence in reading.sentences] == [True, True, False]
