"""Lists the commands by what they are for."""

import click

_SECTIONS = {
    "Write at a level": ("check", "targets", "fix", "diff", "report", "prose"),
    "Set up": ("init", "terms", "rewriter", "serve", "mcp"),
    "Teach": ("profile", "glossary", "reader", "assess"),
    "Research": ("features", "train", "rank-features"),
}


class SectionedGroup(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for title, names in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [(n.ljust(width), self.commands[n].get_short_help_str(100)) for n in names]
                )
