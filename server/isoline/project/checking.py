"""The unit of batch work: a group of documents in, plain results out. It runs anywhere."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence

from isoline.base.levels import ceiling_of
from isoline.engine.analysis import Sentence
from isoline.engine.document import Document
from isoline.engine.expressions import describe_expressions
from isoline.engine.findings import Finding, Review, fingerprint
from isoline.languages.raters import Raters
from isoline.project.jobs import Checked, Job, Json
from isoline.project.searching import Problem
from isoline.prose.buffer import Buffer
from isoline.scoring.rating import Rating


def check_group(raters: Raters, group: Sequence[Job | Problem]) -> list[Checked | Problem]:
    prepared: list[tuple[Job, Document] | Problem] = []
    sentences: list[str] = []
    for item in group:
        if isinstance(item, Problem):
            prepared.append(item)
            continue
        source = item.source
        document = Document(raters, source.format, source.settings.audience)
        try:
            sentences += document.prepare(source.file.text)
            prepared.append((item, document))
        except Exception as error:  # One document must not cost the rest their results.
            prepared.append(Problem.from_error(source.name, error))
    ratings = raters.english.rate(sentences)
    return [item if isinstance(item, Problem) else _check(*item, ratings) for item in prepared]


def _check(job: Job, document: Document, ratings: Mapping[str, Rating]) -> Checked:
    source = job.source
    analysis = document.analyse(source.file.text, rated=ratings)
    unexcused, accepted = Review(analysis, source.settings), Counter(job.accepted)
    if job.seen and unexcused.ceiling >= ceiling_of(job.seen.target):
        accepted |= Counter(job.seen.sentences)
    review = Review(analysis, source.settings, accepted)
    buffer, findings = Buffer(analysis.text), review.findings()
    report = {
        "path": source.name,
        "language": analysis.profiles[0].language,
        "model": analysis.profiles[0].model,
        "level": analysis.level,
        "hsk": analysis.hsk,
        "score": analysis.score,
        "typical_score": analysis.typical_score,
        "target": review.target,
        "hsk_target": review.hsk_target,
        "contour": analysis.contour(review.settings.window).tolist(),
        "diagnostics": [_diagnostic(buffer, finding) for finding in findings],
        "unrated": dict(review.unrated),
        "skipped": analysis.skipped_characters(),
    }
    if encoding := source.file.legacy_encoding:
        report["encoding"] = encoding
    if reader := source.settings.knowledge:
        share = analysis.known_share
        report["reader"] = {"name": reader.name, "level": reader.level, "known_share": share}
    hard = Counter(fingerprint(analysis[number].text) for number in review.hard)
    marked = Counter(fingerprint(analysis[n].text) for n in review.marked)
    marked.update(fingerprint(f.heading, is_heading=True) for f in findings if f.heading)
    checked = analysis.headings if source.settings.severity_of("hard-heading") != "off" else []
    headings = [fingerprint(heading.text, is_heading=True) for heading in checked]
    n_accepted = len(unexcused.hard) - hard.total() if accepted else 0
    problems = [
        Problem(source.name, message) for message, d in review.problems if d.kind != "unknown"
    ]
    problems += [
        Problem(
            source.name,
            f"{source.name}:{buffer.position(directive.start).line + 1}: {message}",
            False,
        )
        for message, directive in review.problems
        if directive.kind == "unknown"
    ]
    problems += [Problem(source.name, notice, False) for notice in analysis.notices]
    by_paragraph = source.format.name == "docx"
    sentences = [json.dumps(_describe(review, buffer, s), allow_nan=False) for s in analysis]
    return Checked(report, sentences, by_paragraph, hard, marked, n_accepted, headings, problems)


def _diagnostic(buffer: Buffer, finding: Finding) -> Json:
    diagnostic: Json = {
        "code": finding.code,
        "severity": finding.severity,
        "message": finding.message,
        "range": buffer.range(finding.start, finding.end),
        "sentence": finding.sentences.start,
    }
    if finding.heading:
        diagnostic |= {"sentence": None, "heading": finding.heading}
    return diagnostic


def _describe(review: Review, buffer: Buffer, sentence: Sentence) -> Json:
    return {
        "text": sentence.text,
        "shown": sentence.shown,
        "level": sentence.level,
        "hsk": sentence.hsk,
        "score": sentence.rating.score,
        "score_range": review.analysis.range_of(sentence),
        "range": buffer.range(sentence.start, sentence.end),
        **describe_expressions(sentence, buffer),
    }
