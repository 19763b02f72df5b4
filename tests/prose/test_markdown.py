import pytest
from reading import check, check_sources, read

CASES = {
    "emphasis": ("A **very *good*** ~~old~~ ==new== day\\*.", "A very good old new day*."),
    "entities": ("Fish &amp; chips&nbsp;cost &#163;5.", "Fish & chips cost £5."),
    "links": (
        "[![b](i.png)](u) See [the map][m] or <https://a.org>.\n\n[m]: u 'T'",
        "See the map or X.",
    ),
    "json front matter": ('{\n  "title": "No. No",\n  "a": {\n  }\n}\nRead this.', "Read this."),
    "pelican fields": ("Title: Not this\nTags: a,\n    b\n\nRead this.", "Read this."),
    "lettered lists": (
        "Do this:\na. Wash up\nb. Dry it\n\n(i) Sit down\n(ii) Rest\n\n#. Go in\n#. Eat",
        "Do this: | Wash up | Dry it | Sit down | Rest | Go in | Eat",
    ),
    "wrapped letter": ("Pick either\n(a) or the rest.", "Pick either (a) or the rest."),
    "line block": ("| Roses are red\n| Grass is green", "Roses are red | Grass is green"),
    "simple table": ("Name  Use\n----  ---\nPot   Soup\n\nRead this.", "Read this."),
    "tracked changes": (
        "A {++big++} {--old--} {~~red~>blue~~} {==car==}{>>No.<<} came.",
        "A big blue car came.",
    ),
    "stand-ins": (
        r"Press ++ctrl+c++ to get a {string|null} or \[ a = b \] in \[1\].",
        "Press X to get a X or X in [1].",
    ),
    "myst roles": (
        "% No.\n% No.\nSee {ref}`the map <a>` of the {term}`cache` for 5\n% of it.",
        "See the map of the cache for 5 % of it.",
    ),
    "myst figure": ("```{figure} a.png\n:width: 3\nRead this.\n```", "Read this."),
    "directives and includes": (
        "::video{id=a}\n\n<<< @/a.js\n\n[!INCLUDE [a](b.md)]\n\nRead :mark[this]{.a}.",
        "Read this.",
    ),
    "erb": ("<% if a > 1 %>\nHello <%= name %>, come in.\n<% end %>", "Hello X, come in."),
    "no-break spaces": (
        "#\xa0Title\n-\xa0Wash up\n\n\xa0\xa0\xa0\xa0Read\xa0this.",
        "Wash up | Read this.",
    ),
    "colour codes": ("\x1b[1;32mRead this.\x1b[0m And this.", "Read this. | And this."),
    "wiki link": ("See [[Page name|the page]] now.", "See the page now."),
    "subscript": ("Read items[index] first.", "Read items[index] first."),
    "code span": ("Run ``a ` $b. {{ C`` and `d$` now.", "Run X and X now."),
    "indented code": ("Do this.\n\n    rm all. Now.\n\nThen rest.", "Do this. | Then rest."),
    "nested fence": ("````md\n```\n\nNot this.\n```\n````\nRead this.", "Read this."),
    "fence in a quotation": ("> ```\n> Not this.\n> ```\n> Read this.", "Read this."),
    "fence with a fence-like line": ("~~~\na\n\n```py\nNot this.\n~~~\nRead this.", "Read this."),
    "toml front matter": ('+++\ntitle = "A b."\n+++\nRead this.', "Read this."),
    "front matter with gaps": (
        "---\n# note\na: |\n  Not this.\n\nb: 2\n...\nRead this.",
        "Read this.",
    ),
    "rule at the top": ("---\n\nRead this.\n\n---\n\nAnd this.", "Read this. | And this."),
    "lists": (
        "- [x] Wash up\n  - Dry it\n\n    Put it away\n1. Sit down",
        "Wash up | Dry it | Put it away | Sit down",
    ),
    "table": ("Name | Use\n--|--\nBig `a\\|b` pot | Hot soup", "Name | Use | Big X pot | Hot soup"),
    "hard break": (
        "Roses are red  \nGrass is green\\\nand so on.",
        "Roses are red | Grass is green and so on.",
    ),
    "comment": (
        "We <!-- not. This --> go.\n\n<!--\nNo.\n\nNo.\n-->\nWe stay.",
        "We go. | We stay.",
    ),
    "html": (
        "<details>\n<summary>Show more</summary>\nPress <kbd>Q</kbd> to <b>stop</b>.\n</details>",
        "Show more | Press X to stop.",
    ),
    "indented html": (
        '<div>\n    <p align="center">\n        Read this.\n    </p>\n</div>',
        "Read this.",
    ),
    "script": ("<script>\nlet a;\n\nlet b;\n</script>\n\nRead this.", "Read this."),
    "mkdocs": (
        '??? tip "A title"\n\n    Read this.\n\n    ```\n    no\n    ```\n\n    And this.',
        "Read this. | And this.",
    ),
    "nested mkdocs": ('=== "Tab"\n\n    !!! note\n        Read this.', "Read this."),
    "obsidian": ("> [!note]- A title\n> Read this.", "Read this."),
    "colon fence": (
        ':::tip[A title]\nRead this.\n:::\n\n::: {.callout-note title="B"}\nAnd this.\n:::',
        "Read this. | And this.",
    ),
    "myst": (
        "(a)=\n```{note}\n:class: b\nSee {ref}`c` now.\n```\n\n```{code-cell}\nno\n```",
        "See X now.",
    ),
    "hugo": (
        '{{< note >}}\nSee [it]({{< ref "a b.md" >}}) in {{< param v >}}.\n{{< /note >}}',
        "See it in X.",
    ),
    "hugo code": (
        "{{< highlight go >}}\nno()\n\nno()\n{{< /highlight >}}\nRead this.",
        "Read this.",
    ),
    "liquid": (
        "{% if a %}\nHello {{ user.name | upcase }}, come in.\n{% endif %}\n{: .note }",
        "Hello X, come in.",
    ),
    "liquid link": (
        "See [the page]({{ site.url }}/a) or [this]({% link a.md %}).",
        "See the page or this.",
    ),
    "gitbook": ('{% hint style="info" %}\nRead this.\n{% endhint %}', "Read this."),
    "footnotes": (
        "It rains.[^a] We stay^[No. Not this.] in.\n\n[^a]: Read this.\n\n    And this.",
        "It rains. | We stay in. | Read this. | And this.",
    ),
    "citations": (
        "@lind20 [p. 3] says so [-@a; see @b, ch. 2]. We agree.",
        "X says so. | We agree.",
    ),
    "maths": (
        "Let $a_1. B$ and \\(x^2\\) be big.\n\n\\[\nx = 1\n\\]\n\n\\begin{align}\ny\n\\end{align}",
        "Let X and X be big.",
    ),
    "maths in a sentence": ("We get\n$$\nx = 1\n$$\nwhere it ends.", "We get X where it ends."),
    "prices": ("Pay $5 or US$6, not $7-$9.", "Pay $5 or US$6, not $7-$9."),
    "quarto": (
        "## A {#sec-a}\n\n```{r}\n#| echo: false\n```\n\n"
        "See @fig-a and [this]{.mark} for `r n` days.",
        "See X and this for X days.",
    ),
    "definitions": (
        "Kettle\n: It boils water.\n\n*[UK]: United Kingdom\n\n[TOC]",
        "Kettle | It boils water.",
    ),
    "brackets in a link": (
        "See [[PDF] the map [2]](a) now [[3]](#b).",
        "See [PDF] the map [2] now.",
    ),
    "obsidian comment": ("We %%no\nno%% go.\n\n%%No.\n\nNo.%%\n\nWe stay.", "We go. | We stay."),
    "tags that hold code": (
        '{% tab lang="python" %}\nno()\n\nno()\n{% endtab %}\n\n{{< tab lang="en" >}}\nRead this.\n'
        '{{< /tab >}}\n\n{{< sample language="go" >}}\nAnd this.',
        "Read this. | And this.",
    ),
    "a tab of code": ('{{% tab codelang="go" %}}\nno()\n{{% /tab %}}\nRead this.', "Read this."),
    "underlined headings": ("Is it free to use?\n---\nA title\n---\nRead this.", "Read this."),
    "typed bullets": ("Bring:\n• a coat\n• food<br>2. a map", "Bring: | a coat | food | a map"),
    "emoji": ("We won :tada: at 10:30:15 today.", "We won at 10:30:15 today."),
    "emphasis beside wide spaces": (
        "We\xa0_go_\xa0now, “**all**” of us.",
        "We go now, “all” of us.",
    ),
}
MDX_CASES = {
    "statements": (
        "import {\n  A,\n} from 'a'\n\nexport const b = {\n  c: 1,\n\n  d: 2,\n}\n\nRead this.",
        "Read this.",
    ),
    "expressions": (
        "We have {items.map(i => { return i })} left.{' '}\nGo on.",
        "We have X left. | Go on.",
    ),
    "props": ("<Card\n  on={() => a > b}\n  icon={<I />}\n>\n  Read this.\n</Card>", "Read this."),
    "props with a gap": (
        "<Chart\n  data={[\n    1,\n\n    2,\n  ]}\n/>\n\nRead this.",
        "Read this.",
    ),
    "code in a prop": (
        "<Demo code={`\nlet a = 1\n\nlet b = two words\n`} />\n\nRead this.",
        "Read this.",
    ),
    "style": ("<style>\n  {`\n  a { b: c }\n\n  `}\n</style>\n\nRead this.", "Read this."),
    "deep indent": (
        "<Tabs>\n  <Tab>\n    Read this.\n\n    ```js\n    no()\n    ```\n\n    - And this\n"
        "  </Tab>\n</Tabs>",
        "Read this. | And this",
    ),
    "inline component": ("Press <Icon a='b' /> to <Hi>go on</Hi>.", "Press X to go on."),
    "components on adjacent lines": (
        "<Step>Open the door</Step>\n<Step>Sit down</Step>",
        "Open the door | Sit down",
    ),
    "comment": ("{/* No.\n\nNo. */}\n\nRead {/* no */} this.", "Read this."),
    "the word import": (
        "We buy and\nimport fruit from Spain.",
        "We buy and import fruit from Spain.",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_prose(name):
    check("markdown", *CASES[name])


@pytest.mark.parametrize("name", MDX_CASES)
def test_mdx_prose(name):
    check("mdx", *MDX_CASES[name])


def test_ranges_take_in_the_markup_at_either_end():
    check_sources(
        "markdown", "# É\n\n> ⟦**Café** 🎂\n> is [open](a).⟧ ⟦`a` *works.*⟧\n\n- ⟦Go &amp; see⟧"
    )


def test_a_word_maps_back_through_markup():
    text = "Fish &amp; *hot* chips."
    (sentence,) = read("markdown", text).sentences
    assert text[slice(*sentence.source_span(5, 10))] == "&amp; *hot"


def test_what_is_skipped_has_a_reason():
    reading = read("markdown", "---\na: 1\n---\n```\nb\n```\n\n$$\nc\n$$\n\n<!-- d -->\n\n![e](f)")
    reasons = ["front matter", "code", "maths", "comment", "image description"]
    assert [reason for reason, _ in reading.skipped] == reasons
