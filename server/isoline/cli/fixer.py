"""Who proposes the rewrites of `lsp fix`. By default it is the rules alone."""

from isoline.advice.fixing import Chooser, Fix, fix
from isoline.advice.judging import Policy
from isoline.base.errors import IsolineError
from isoline.cli.reviewing import Reviewer
from isoline.engine.document import Document
from isoline.project.discovery import Source


class Fixer:
    needs_a_reader = False
    failure: IsolineError | None = None
    """What ended a review early."""

    def fix(self, document: Document, source: Source, policy: Policy, choose: Chooser) -> Fix:
        return fix(document, source.file.text, source.settings, policy, choose=choose)

    def say_what_is_left(self, source: Source, result: Fix) -> None:
        """The rules have no more to say than the count of hard sentences."""

    def interruption(self, reviewer: Reviewer | None) -> BaseException | None:
        """To raise once the writer's choices so far are safe."""
        if reviewer and reviewer.was_interrupted and not self.failure:
            return KeyboardInterrupt()
        return self.failure
