"""What common LaTeX commands and environments mean for the prose."""

import re

from isoline.prose.scanning import names

HEADING_DEPTHS = {
    **dict.fromkeys(("title", "part", "chapter"), 1),
    **dict.fromkeys(("section", "frametitle"), 2),
    **dict.fromkeys(("subsection", "framesubtitle"), 3),
    "subsubsection": 4,
    "paragraph": 5,
    "subparagraph": 6,
}
OWN_BLOCK = names("caption subcaption abstract epigraph")
NOTES = names("footnote footnotetext endnote marginpar sidenote thanks todo")
BREAKS = names("par item bibitem hline toprule midrule bottomrule newpage clearpage maketitle")

STYLED = {
    **dict.fromkeys(
        names(
            """emph textbf textit textsl textsc textsf textrm textup textmd textnormal underline
            uline mbox fbox text hl alert enquote textquote MakeUppercase centerline added
            highlight chadded DIFadd DIFaddFL dropcap"""
        ),
        0,
    ),
    **dict.fromkeys(names("href textcolor colorbox foreignlanguage parbox raisebox"), 1),
    **dict.fromkeys(names("multicolumn multirow resizebox"), 2),
}
"""Commands whose argument is prose, with the number of other arguments that come before it."""
DROP_CAPITALS = names("IEEEPARstart PARstart lettrine Lettrine dropping yinipar")
"""Their arguments join to make a word."""
CHOOSING = {
    **dict.fromkeys(names("replaced chreplaced annote texorpdfstring"), 0),
    **dict.fromkeys(names("change"), 1),
}
"""Of their two arguments, one is the prose: the new text of a tracked change."""
DELETING = names("deleted chdeleted remove sout xout DIFdel DIFdelFL")
CONDITION = re.compile(r"if[a-z]+|If[A-Z][a-zA-Z]+")
"""The first argument of these is a test, and the others are its branches."""

NAMING = names(
    """ref eqref pageref autoref nameref cref Cref vref Vref cpageref citet Citet textcite Textcite
    citeauthor citeyear citetitle url nolinkurl path texttt code ensuremath SI si qty num unit ang
    SIrange qtyrange today cs ce
    mintinline lstinline"""
)
"""These and their arguments read as one word."""
ACRONYM = re.compile(
    r"(?i:i?ac(?:[slf]?[pu]?|fip?|a)|[cp]?gls(?:pl|first|text|name|plural|symbol|(?:entry|xtr)\w+)?"
    r"|acr(?:short|long|full)(?:pl)?)"
)
"""So do these, whose argument is a label."""

SILENT = names(
    """label index glossary nocite vspace hspace vskip hskip includegraphics input include
    bibliography bibliographystyle addbibresource printbibliography usepackage documentclass
    author date affiliation institute address email keywords setlength addtolength setcounter
    addtocounter stepcounter pagestyle thispagestyle pagenumbering addcontentsline markboth
    markright color pagecolor definecolor hypersetup graphicspath lstset lstinputlisting
    inputminted captionsetup cline cmidrule rule phantom hphantom vphantom footnotemark fontsize
    selectlanguage hyphenation linebreak pagebreak textsuperscript newtheorem glsadd glsreset
    glsunset acused acreset ccsdesc sindex"""
)
"""These and their arguments leave no words."""
DEFINING = re.compile(
    r"(?:re|lst)?new(?:command|environment|robustcmd|columntype|tcolorbox|tcbox|mdenv|minted)"
    r"|providecommand|[gex]?def|let|(?:New|Renew|Provide|Declare)[A-Z][a-zA-Z]+"
    r"|(?:long)?new(?:glossaryentry|acronym|abbreviation|acro|term)|acro(?:def(?:plural)?)?"
    r"|nomenclature|nomencl|glsxtrnewsymbol|DefineVerbatimEnvironment|AtBeginDocument|AddToHook"
)
"""Nor do these, which define something, and whose arguments may have space between them."""
CITATION = re.compile(r"[a-zA-Z]*[cC]ite[a-zA-Z]*")

DECLARATIONS = names(
    """em bf it sl sc sf rm tt bfseries itshape slshape scshape sffamily rmfamily ttfamily upshape
    mdseries normalfont selectfont tiny scriptsize footnotesize small normalsize large Large LARGE
    huge Huge centering raggedright raggedleft noindent indent protect relax xspace hfill vfill
    smallskip medskip bigskip sloppy nobreak allowbreak ignorespaces unskip pause qed qedhere
    appendix tableofcontents makeatletter makeatother begingroup endgroup else fi iftrue tightlist
    DIFaddbegin
    DIFaddend DIFdelbegin DIFdelend DIFaddbeginFL DIFaddendFL DIFdelbeginFL DIFdelendFL - / @ !"""
)
"""These take no argument and leave no words."""

SYMBOLS = {
    **{character: character for character in "%&$#_{}"},
    **dict.fromkeys((" ", "\n", "\t", ",", ";", ":", "quad", "qquad", "space", "thinspace"), " "),
    **dict.fromkeys(("ldots", "dots", "textellipsis"), "…"),
    **{name: name for name in ("TeX", "LaTeX", "LaTeXe", "BibTeX")},
    **dict(
        zip(("ss", "ae", "AE", "oe", "OE", "aa", "AA", *"oOlLij"), "ßæÆœŒåÅøØłŁij", strict=True)
    ),
    **dict(zip(("S", "P", "pounds", "euro", "copyright", "slash"), "§¶£€©/", strict=True)),
    "textendash": "–",
    "textemdash": "—",
    "textdegree": "°",
    **{
        f"text{name}": character
        for name, character in re.findall(
            r"(\w+) (\S)",
            """quotesingle ' quotedbl " quoteleft ‘ quoteright ’ quotedblleft “ quotedblright ”
            less < greater > bar | backslash \\ asciitilde ~ asciicircum ^ underscore _ dollar $""",
        )
    },
    "eg": "e.g.",
    "ie": "i.e.",
    "etc": "etc.",
    "etal": "et al.",
}
LIGATURES = {"``": "“", "''": "”", "`": "‘", "---": "—", "--": "–", "~": " "}
ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvck",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)

SIZED_ENVIRONMENTS = names("minipage multicols tabular tabularx longtable wrapfigure subfigure")
"""These always take a width or columns, so space may come before the argument."""
QUOTATIONS = names("quote quotation verse displayquote")
SKIPPED_ENVIRONMENTS = {
    **dict.fromkeys(
        names(
            """verbatim Verbatim BVerbatim lstlisting minted alltt algorithm algorithmic
            algorithm2e code filecontents pycode sagesilent Sinput Soutput macrocode LVerbatim
            SaveVerbatim VerbatimOut spverbatim semiverbatim verbatimtab boxedverbatim tcblisting
            luacode pyblock pyconsole sageblock Scode knitrout pseudocode Shaded codebox lstcode"""
        ),
        "code",
    ),
    **dict.fromkeys(
        names(
            """equation align alignat flalign gather multline eqnarray displaymath math split array
            subequations IEEEeqnarray dmath tikzcd xalignat xxalignat aligned alignedat gathered
            multlined cases dcases numcases subnumcases matrix pmatrix bmatrix vmatrix Bmatrix
            Vmatrix empheq dgroup dseries darray IEEEeqnarraybox subeqnarray prooftree mathpar CD"""
        ),
        "maths",
    ),
    **dict.fromkeys(
        names("""tikzpicture picture pspicture circuitikz forest pgfpicture quantikz xy asy
            gnuplot mplibcode fmffile fmfgraph ganttchart sequencediagram dot2tex bytefield"""),
        "drawing",
    ),
    **dict.fromkeys(names("CCSXML acronym"), "metadata"),
    **dict.fromkeys(names("bibdiv biblist references"), "bibliography"),
    "thebibliography": "bibliography",
    "comment": "comment",
}
