"""From install to offer with the smallest real models, which come from the model hub."""

import os
import secrets
import sys
from threading import Event, Timer

import pytest
from click.testing import CliRunner

from isoline.advice.rewriter import home
from isoline.advice.rewriter.endpoint import Endpoint
from isoline.advice.rewriter.local.process import LocalModels
from isoline.advice.rewriter.opening import open_rewriter
from isoline.advice.rewriter.proposer import Cancelled, Message, Request
from isoline.cli.app import app
from scripted import judge_of

xllamacpp = pytest.importorskip("xllamacpp")
psutil = pytest.importorskip("psutil")

MODEL = os.environ.get("ISOLINE_TEST_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")
ENTAILMENT = os.environ.get("ISOLINE_TEST_ENTAILMENT", "cross-encoder/nli-deberta-v3-xsmall")
QUESTION = Request((Message("user", "What is the capital of France?"),), 12, 0, 0)
HARD = [
    "Numerous individuals purchase additional provisions prior to the commencement of winter.",
    "The children subsequently consumed their sandwiches, whereupon they commenced their lessons.",
    "Although the weather was exceedingly unpleasant, numerous people attended the concert.",
    "The museum, which was constructed in 1920, attracts numerous visitors throughout the year.",
]


@pytest.fixture(scope="module", autouse=True)
def install(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ISOLINE_REWRITER_DIR", str(tmp_path_factory.mktemp("rewriter")))
        arguments = ["rewriter", "install", MODEL, "--entailment", ENTAILMENT]
        yield CliRunner().invoke(app, arguments, catch_exceptions=False).output


@pytest.fixture(scope="module")
def rewriter(install):
    with open_rewriter(None, None) as opened:
        yield opened


def test_installing_states_the_size_and_the_licence(install):
    assert install.count("(licence: ") == 2 and " MB" in install
    assert "ready" in CliRunner().invoke(app, ["rewriter", "status"]).output


def test_a_real_model_makes_a_checked_offer(rewriter, raters):
    outcomes = (rewriter.rewrite(judge_of(raters, text, target="A2"), 1) for text in HARD)
    [choice] = next(outcome.choices for outcome in outcomes if outcome.choices)
    assert choice.rewrite.gain.verdict == "easier"


def test_entailment_has_a_direction(rewriter):
    more, less = "A black dog is asleep on the sofa.", "An animal is sleeping."
    follows, goes_too_far = rewriter.chances([(more, less), (less, more)])
    assert follows > 0.9 and goes_too_far < 0.1


def test_the_odds_of_yes_follow_the_question(rewriter):
    def odds(word):
        question = Message("user", f"Say only this word: {word}")
        return rewriter.proposer.odds_of_yes([question], Event())

    assert odds("Yes") > odds("No")


def test_a_cancelled_reply_does_not_spoil_the_next(rewriter):
    story, cancel = Request((Message("user", "Tell a very long story."),), 1500, 0, 0), Event()
    Timer(0.2, cancel.set).start()
    with pytest.raises(Cancelled):
        rewriter.proposer.reply(story, cancel)
    assert "Paris" in rewriter.proposer.reply(QUESTION, Event()).text


@pytest.mark.skipif(sys.platform != "linux", reason="psutil lists Unix sockets on Linux")
def test_nothing_can_connect_to_the_process(rewriter):
    rewriter.proposer.reply(QUESTION, Event())
    process = psutil.Process(rewriter.proposer.pid)
    assert not process.net_connections("inet")
    assert not any(os.path.lexists(socket.laddr) for socket in process.net_connections("unix"))


def test_the_process_starts_when_asked_and_leaves_when_idle():
    models = LocalModels(home.installed(), idle_seconds=0.5)
    assert models.pid is None
    first = models.reply(QUESTION, Event())
    psutil.Process(models.pid).wait(timeout=30)
    assert not models.is_ready and models.reply(QUESTION, Event()) == first
    models.close()


def test_a_real_server_works_as_the_users_endpoint():
    options, key = xllamacpp.CommonParams(), secrets.token_hex()
    options.model.path = str(home.installed().language_model_file)
    options.hostnames, options.port, options.api_keys = ["127.0.0.1"], 0, [key]
    options.cpuparams.n_threads = options.cpuparams_batch.n_threads = options.n_parallel = 1
    options.n_ctx, options.n_predict, options.warmup, options.ui = 256, 12, False, False
    server = xllamacpp.Server(options)
    assert server.listening_address.startswith("http://127.0.0.1:")
    question = Request((Message("user", "Name the capital of France in one word."),), 12, 0, 0)
    with open_rewriter(Endpoint(f"{server.listening_address}/v1", "any", key), None) as rewriter:
        assert "Paris" in rewriter.proposer.reply(question, Event()).text
