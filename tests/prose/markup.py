"""Scraps of each format's markup, to be joined at random."""

import random


def _scraps(text: str) -> list[str]:
    """Spaces divide the scraps, so an underscore stands for a space within one."""
    return [scrap.replace("_", " ") for scrap in text.split()]


COMMON = [
    *["The cat sat.", "and then", "Word", "e.g.", "Dr. Who", "No. 5", "It rains!", "X"] * 3,
    *[" ", "\n", "\n", "\n\n", "\n  ", "\n    "] * 4,
    *["\r\n", "\r", "\t", "é", "🎂", "日本。", "\ud800", "\xad", "\u200b", "\ufeff", "\u2028"],
    *["\0", "\x0c", "\x1f", "\xa0", "İ", "ſ", "http://a.b/c", "a@b.cd", "isoline: off"],
    *"\"'“”()[]{}<>*_`$\\|#-+=~^:;.,!?%&@/",
    *["- ", "* ", "1. ", "> ", "---", "====", "&amp;", "&#10;", "&#0;", "isoline-target: B1"],
]
_HTML = r"""
    <p> </p> <b> </b> <br> <h1> </h1> <!-- --> <pre> </pre> <code> </code> <script> </script>
    <blockquote> </blockquote> <a_href="x"> </a> <img_src=x/> <sup>1</sup> <li> <svg> <ſvg>
    <tİtle> {{ }} {% %} {%_if_%} {{<_a_>}} {#_ #} \( \) \[ \] $$ <nav> </nav>
    <div_role="navigation"> <div> </div> <dt> </dt> <% %> <? ?> <a-b> </a-b>
"""
_MARKDOWN = r"""
    ``` ~~~ ```{note} ** [a](b) ![a](b) ]( [^1] [^1]:_ [a]:_b [@a] @a !!!_note ::: [!TIP] |-|-|
    {#a} [[ ]] == ^[ {/* */} <Tab> </Tab> <A/> import_ export_ +++ :_ #_ [] __ %%_ {%_comment_%}
    {%_endcomment_%} \begin{a} \end{a} +---+ %_ a._ (i)_ |_ ---_--- {++ ++} {~~a~> ~~} {term}`
    {a} {a_&&_<p> </p>} {%_trans_" "_%} :::note_ :a[ ::a{ ++a++ Title:_ "a":
"""
_RST = r"""
    .._ .._note::_ .._code:: .._a:: .._versionadded::_ :: :a:_ :ref:` `` ** ===_=== +---+ >>> |_
    .._glossary:: .._csv-table:: .._[1]_ -a__ #._ :term:`a` `a_<b>` \_
"""
_LATEX = r"""
    \emph{ \section{ \footnote{ \caption{ \cite{a} \item \item[ \begin{quote} \end{quote}
    \begin{equation} \end{equation} \begin{a} \begin{ \verb| \\ \'e \[ \] \( \) $$ \foo \foo{ }
    } \def \documentclass \begin{document} \end{document} \iffalse \fi \href{a}{ `` '' \ref{ \bf
    \url{ \else \newcommand{\foo}{a._B_\ref{c}} \def\b#1{a_#1._B} \b \b{ }{ \replaced{ \abstract{
    \def\be{\begin{equation}} \be \ifthenelse{
"""
_ASCIIDOC = r"""
    ---- .... //// // |=== -- [source] [quote] ==_ =_ ::_ :a:_ NOTE:_ << >> link:a[ ``` **
    ifdef::a[ ifdef::a[] endif::[] ,=== footnote:[ {a} (( )) _+ image::a[] ._ "` `" http://a[b]
"""
MARKUP = {
    "text": _scraps("•_ a)_ A._ #_"),
    "docx": _scraps("\u2061 \u2062 \u2063 \u2064 \ufff9 \ufffb"),
    "html": _scraps(_HTML),
    "markdown": _scraps(_HTML + _MARKDOWN),
    "mdx": _scraps(_HTML + _MARKDOWN),
    "rst": [*_scraps(_RST), "\n\n+--+--+\n|ab|cd|\n|ef|gh|\n", "\n\n== ==\nab ", "\n== ==\n"],
    "latex": _scraps(_LATEX),
    "asciidoc": [*_scraps(_ASCIIDOC), "\n____\n"],
}


def random_markup(format_name: str, generator: random.Random, n_scraps: int) -> str:
    kinds = (COMMON, COMMON, MARKUP[format_name])
    return "".join(generator.choice(generator.choice(kinds)) for _ in range(n_scraps))
