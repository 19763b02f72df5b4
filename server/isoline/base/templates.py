"""Opens a package's HTML templates, so that users' text stays text in every page."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from isoline import __version__
from isoline.base.wording import plural, tenths


def templates_of(package: str) -> Environment:
    environment = Environment(
        loader=PackageLoader(package, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"plural": plural, "tenths": tenths}
    environment.globals["version"] = __version__
    return environment
