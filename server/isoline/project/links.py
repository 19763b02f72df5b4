"""A cloned project can hold a link where Isoline writes by default."""

from pathlib import Path

from isoline.base.outputs import OutputError
from isoline.project.boundary import is_within, project_root


def refuse_stray_link(path: Path) -> None:
    """The guard for an output whose path the user did not name."""
    if not path.is_symlink():
        return
    if not is_within(path, project_root(path.parent)):
        raise OutputError(path, "is a link that leads outside the project, so it was not written")
    if not path.exists():
        raise OutputError(path, "is a broken link, so it was not written")
