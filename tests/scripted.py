"""Stand-ins for the rewriter's two models."""

from isoline.advice.judging import Judge
from isoline.advice.quoted import Quotations
from isoline.advice.rewriter.loop import Rewriter
from isoline.advice.rewriter.proposer import Reply
from isoline.advice.rewriter.remembering import Answers
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.prose.formats import FORMATS

HARD = (
    "Residents must subsequently obtain authorisation prior to the commencement of any alterations."
)
EASY = "Residents must then get permission before they start any changes."


class ScriptedProposer:
    """Gives its replies in turn, and then the last one again. An exception is raised."""

    identity = "scripted"
    is_ready = True

    def __init__(self, *replies, is_tuned=False):
        self.replies, self.requests, self.is_tuned = replies, [], is_tuned

    @property
    def briefs(self):
        return [request.messages[-1].content for request in self.requests]

    def reply(self, request, cancel):
        reply = self.replies[min(len(self.requests), len(self.replies) - 1)]
        self.requests.append(request)
        if isinstance(reply, BaseException):
            raise reply
        return Reply(reply) if isinstance(reply, str) else reply

    def close(self):
        pass


class ScriptedEntailment:
    """Believes every claim but those that it was told to doubt."""

    identity = "scripted"

    def __init__(self, *doubted):
        self.doubted = doubted

    def chances(self, pairs, cancel):
        return [float(claim not in self.doubted) for _, claim in pairs]

    def close(self):
        pass


class ScriptedCritic:
    """Approves of every rewrite but one."""

    identity = "scripted"

    def __init__(self, faulty):
        self.faulty = faulty

    def odds_of_yes(self, messages, cancel):
        return -9.0 if f"Rewrite: {self.faulty}\n" in messages[-1].content else 1.0


def scripted_rewriter(*replies, doubted=(), cache=None, is_tuned=False, critic=None):
    proposer = ScriptedProposer(*replies, is_tuned=is_tuned)
    return Rewriter(proposer, ScriptedEntailment(*doubted), Answers(cache), critic)


def judge_of(raters, text, format="text", number=0, **settings):
    settings = Settings().updated({"target": "B1", **settings})
    review = Review(Document(raters, FORMATS[format], settings.audience).analyse(text), settings)
    quoted = Quotations(review.analysis).passages(number)
    return Judge(raters, review, review.analysis[number], quoted=quoted)
