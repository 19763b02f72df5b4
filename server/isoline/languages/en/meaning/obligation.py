"""Must, should and may: what is required, advised, allowed or only possible."""

from collections.abc import Iterator

from isoline.languages.en.meaning.cues import Cue, Table, both_ways, change, overlap
from isoline.languages.en.meaning.passage import Passage, Word
from isoline.scoring.meaning import MeaningChange

_DUTY = "(duty|obligation|responsibility|requirement)"
_REQUIRED = "(required|obliged|obligated|compelled|bound|forced)"
_NEEDED = "(necessary|essential|mandatory|compulsory|obligatory|required|needed|vital|imperative)"
_ALLOWED = "(allowed|permitted|entitled|authori[sz]ed|able|free|eligible|welcome|empowered)"
# "Must not" and "may not" forbid alike. Whether both versions say "not" is for the negation rule.
_CUES = Table({
    "": r"START(should|had) (?=(you|we|they|he|she|it|the|a|an|any|there|this|your) )WORD"
        r"|(as WORD as|if|where|when|whenever|wherever|as|than)( WORD){0,2}"
        r" (possible|necessary|required|needed|can|could|need~)"
        r"|(can|could|would) you(?= [^.]*\?)|would (like|love|prefer)|HAVE to do with"
        r"|(?<=\d )may|may(?= \d)"
        r"|(?<=(?:in|of|by) )may",
    "needless": rf"not (HAVE|need~) to|need not|not (WORDly )?(BE )?({_REQUIRED} to|{_NEEDED})"
        rf"|unnecessary|no (WORD )?(need|{_DUTY})|not (WORDly )?(need|requir)~",
    "needless may can": "optional|optionally|voluntary",
    "needless ?": "exempt~|waiv~|excused",
    "forbidden must": "must (not|never)",
    "forbidden must will": "shall (not|never)",
    "forbidden may can": "(may|can|could) (not|never)",
    "forbidden can": rf"(not|never) (BE )?({_ALLOWED}|possible)|unable|impossible|ineligible",
    "forbidden": "prohibit~|forbid(s|den|ding)?|forbade|banned|barred",
    "must will": "shall",
    "must": rf"must|HAVE (got )?to|need~ to|{_REQUIRED} to|mandatory|compulsory|obligatory"
        rf"|{_DUTY} (of (WORD ){{1,3}})?to|(?<=it is ){_NEEDED}",
    "must ?": rf"{_NEEDED}|{_DUTY}|(need|requir|necessitat|demand|oblig|insist)~|requirements"
        "|responsible|liable|payable|due|binding|maximum|minimum|limit~",
    "must should ?": "BE to|(ask|request|expect|instruct)~|supposed|important|ensur~|make sure"
        "|subject to",
    "should": "should|ought|(advised|recommended|encouraged|urged|advisable) (to|that)|had better",
    "should ?": "(advis|recommend|encourag|urg|suggest)~|advice|advisable|best|good idea|ideally",
    "may can": "may|might|could|perhaps|maybe|possibly",
    "can may": rf"can|{_ALLOWED} to|HAVE the (right|power|option|ability)|capable of"
        "|(discretion|permission) to|permission BE (hereby )?(granted|given)",
    "may likely": "probably|likely|presumably",
    "alleged": "allegedly|reportedly|supposedly|apparently",
    "alleged likely ?": "(alleg|claim|report|accus|seem|appear|believ|think|suspect)~|said|says?"
        "|thought|according",
    "can may ?": rf"{_ALLOWED}|(allow|enabl|permit|let|help|offer|risk|tend)~|available|possible"
        r"|possibility|potential(ly)?|chance|opportunit(y|ies)|options?|rights?|ability|permission"
        r"|sometimes|some|often|\w{3,}[ai]ble",
    "will ?": "(will|would)( not| never)?|going to",
})  # fmt: skip
_COMMAND = frozenset({"must", "should", "forbidden", "will"})
_SUBJECTS = ("nsubj", "nsubj:pass", "csubj", "expl")


def changes(old: Passage, new: Passage) -> Iterator[MeaningChange]:
    unanswered = list(both_ways(_cues(old), _cues(new)))
    for cue, others, is_old in unanswered:
        rival = next((other for other, _, _ in unanswered if other in others), None)
        if rival and not _is_one_limit(cue, rival):
            yield change("obligation", cue, rival, is_old)
        elif not rival and not _is_mild(cue, is_old):
            will = next((other for other in others if _is_will_for(other, cue)), "")
            if will or _is_now_plain(cue):
                yield change("obligation", cue, will, is_old)


def _cues(passage: Passage) -> list[Cue]:
    cues = _CUES.find(passage)
    cues += [Cue(_COMMAND, False, [verb]) for verb in passage.clauses if _is_command(verb)]
    for cue in cues:
        predicate = cue.words[-1].predicate
        # "Must sign and return" binds both verbs; "is essential that" binds the clause after it.
        bound = [c for c in predicate.dependents("conj") if not c.dependents("aux", *_SUBJECTS)]
        if cue.words[0].pos != "AUX":
            bound += predicate.dependents("ccomp", "csubj", "advcl")
            bound += [c for verb in predicate.dependents("xcomp") for c in verb.dependents("conj")]
            bound += [c for word in cue.words for c in word.dependents("acl")]
            # A licence's grant runs to the end of its sentence, and the parser loses track.
            if cue.words[0].form == "permission":
                bound += (c for c in passage.sentences[predicate.sentence] if c.token.tag == "VB")
        cue.scope = [word for head in (predicate, *bound) for word in head.clause]
        # "No one may enter" forbids, as "may not" does.
        if cue.readings & {"may", "must"} and any(
            word.form in ("no", "nobody", "nothing", "neither", "none")
            and word.index < cue.words[0].index
            for word in predicate.clause
        ):
            cue.readings |= {"forbidden", "needless"}
    return cues


def _is_command(verb: Word) -> bool:
    if verb.passage.sentences[verb.sentence][0].form == "do" and not verb.head:
        return verb.passage.sentences[verb.sentence][-1].form != "?"
    if verb.relation == "conj" and verb.head:
        return not verb.dependents(*_SUBJECTS) and _is_command(verb.head.predicate)
    opens = verb.beside(-1) in ("", ".", "please", ",", "then") and verb.form == verb.base
    is_bare = verb.token.tag == "VB" or any(
        c.form in ("be", "do") for c in verb.dependents("cop", "aux")
    )
    return verb.is_asserted and (opens or is_bare) and not verb.dependents(*_SUBJECTS)


def _is_will_for(other: Cue, cue: Cue) -> bool:
    is_new = all(word.form != other.words[0].form for word in cue.words[0].passage.words)
    return other.words[0].form == "will" and is_new and overlap(cue, other)


def _is_mild(cue: Cue, is_old: bool) -> bool:
    """Plain writing adds "can" freely, and drops it where it only says what "you" can do."""
    if "can" not in cue.readings or cue.words[0].form in ("may", "might", "perhaps", "possibly"):
        return False
    subjects = cue.words[-1].predicate.dependents(*_SUBJECTS)
    is_of_things = any(s.relation == "nsubj" and s.pos != "PRON" for s in subjects)
    return not (is_old and cue.words[-1].form in ("can", "could") and is_of_things)


def _is_now_plain(cue: Cue) -> bool:
    """Whether the other version states outright the very thing that this cue qualified."""
    last = cue.words[-1]
    verb = last.head if last.head and last.pos in ("AUX", "PART", "ADV") else last.predicate
    twins = verb.twins or [
        twin.predicate for word in verb.dependents("obj", "obl") for twin in word.twins
    ]
    return (
        verb.is_asserted
        and bool(twins)
        and all(twin.is_asserted and twin is twin.predicate for twin in twins)
    )


def _is_one_limit(cue: Cue, other: Cue) -> bool:
    """ "May bring up to two" is "must not bring more than two"; "may only" is a "must"."""
    forms = {word.form for c in (cue, other) for word in c.scope}
    readings = cue.readings | other.readings
    return {"must", "may"} <= readings and (
        "only" in forms or ("forbidden" in readings and bool(forms & {"than", "exceed"}))
    )
