"""`lsp fix --rewriter`: the model first and then the rules, with progress and what is left."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from isoline.advice.fixing import Chooser, Fix, Stop, Turn, fix
from isoline.advice.judging import Policy
from isoline.advice.rewriter.endpoint import users_endpoint
from isoline.advice.rewriter.loop import Rewriter
from isoline.advice.rewriter.offering import Offers
from isoline.advice.rewriter.opening import open_rewriter
from isoline.advice.rewriter.proposer import RewriterError
from isoline.advice.rewrites import Rewrite
from isoline.advice.rules import by_rules
from isoline.base.wording import listing
from isoline.cli.fixer import Fixer
from isoline.cli.progress import meter, show_detail
from isoline.cli.terminal import complain, place
from isoline.engine.document import Document
from isoline.project.discovery import Source
from isoline.prose.buffer import Buffer
from isoline.scoring.disk_cache import default_folder

_MAX_REASONS = 3


class Rewriting(Fixer):
    needs_a_reader = True

    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter = rewriter
        self._offers = Offers(rewriter)
        self._explained: set[str] = set()

    def fix(self, document: Document, source: Source, policy: Policy, choose: Chooser) -> Fix:
        self._offers = Offers(self._rewriter, lambda progress: show_detail(progress.message))
        with meter("Rewriting", " sentences", in_logs=not policy.is_attended) as show:
            choose = partial(self._take_turn, choose, show)
            proposers = self._offers, by_rules
            return fix(document, source.file.text, source.settings, policy, proposers, choose)

    def say_what_is_left(self, source: Source, result: Fix) -> None:
        analysis = result.after.analysis
        buffer = Buffer(analysis.text)
        for sentence in map(analysis.__getitem__, result.after.hard):
            choice = self._offers.made.get(sentence.text)
            outcome = self._offers.outcomes.get(sentence.text)
            terms = [t for t in choice.held_up_by if t in sentence.text] if choice else []
            if terms:
                quoted = listing([f"“{term}”" for term in terms])
                why = f"only because it keeps {quoted}"
            elif outcome and not outcome.choices:
                why = f"and no rewrite passed: {'; '.join(outcome.reasons[:_MAX_REASONS])}"
            elif choice:
                why = "and no easier rewrite passed"
            else:
                continue
            span = buffer.range(sentence.start, sentence.end)
            where = place(source.name, span, source.format.name == "docx")
            complain(f"{where}: still {sentence.level}, {why}", is_error=False)
            for term in (term for term in terms if term.lower() not in self._explained):
                self._explained.add(term.lower())
                if meaning := self._rewriter.explain(term, sentence.text, result.after.target):
                    complain(
                        f"{where}: the model's explanation, not checked: {meaning}", is_error=False
                    )

    def _take_turn(
        self, choose: Chooser, show: Callable[[int, int], None], turn: Turn
    ) -> Rewrite | None:
        show(turn.place - 1, turn.n_sentences)
        try:
            return choose(turn)
        except RewriterError as error:
            if not turn.judge.policy.is_attended:
                raise
            self.failure = error  # The writer's choices so far must not be lost.
            raise Stop from error


@contextmanager
def rewriting(use_cache: bool) -> Iterator[Rewriting]:
    endpoint = users_endpoint()
    with open_rewriter(endpoint, default_folder() if use_cache else None) as rewriter:
        if endpoint:
            complain(endpoint.notice, is_error=False)
        try:
            yield Rewriting(rewriter)
        except KeyboardInterrupt:
            if use_cache:
                complain("stopped; the same command goes on from here", is_error=False)
            raise
