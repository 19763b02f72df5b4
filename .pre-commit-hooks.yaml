- id: isoline
  name: Isoline
  description: Flags sentences that are above your readers' CEFR level.
  entry: isoline check
  language: python
  files: (?i)\.(md|markdown|mdown|mkdn?|qmd|rmd|mdx|re?st|tex|latex|ltx|adoc|asc|asciidoc|x?html|htm|docx)$
  # Isoline shares the work among the cores itself.
  require_serial: true
