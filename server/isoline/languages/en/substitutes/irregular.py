"""The English word forms that no spelling rule gives."""

from isoline.base.wording import word_set


def _table(rows: str) -> dict[str, tuple[str, str]]:
    """Each row is a base and its two forms, or one form that serves as both."""
    return {row[0]: (row[1], row[-1]) for row in map(str.split, rows.split(","))}


VERBS = _table("""
    arise arose arisen, awake awoke awoken, bear bore borne, beat beat beaten, become became become,
    befall befell befallen, beget begot begotten, begin began begun, behold beheld, bend bent,
    beset beset, bet bet, bid bid, bind bound, bite bit bitten, bleed bled, blow blew blown,
    break broke broken, breed bred, bring brought, broadcast broadcast, build built, burst burst,
    buy bought, cast cast, catch caught, choose chose chosen, cling clung, come came come,
    cost cost, creep crept, cut cut, deal dealt, dig dug, do did done, draw drew drawn,
    drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen, feed fed,
    feel felt, fight fought, find found, flee fled, fling flung, fly flew flown,
    forbid forbade forbidden, forecast forecast, forego forewent foregone, foresee foresaw foreseen,
    foretell foretold, forget forgot forgotten, forgive forgave forgiven, forgo forwent forgone,
    forsake forsook forsaken, freeze froze frozen, get got, give gave given, go went gone,
    grind ground, grow grew grown, hang hung, have had, hear heard, hew hewed hewn, hide hid hidden,
    hit hit, hold held, hurt hurt, keep kept, kneel knelt, know knew known, lay laid, lead led,
    leave left, lend lent, let let, lie lay lain, light lit, lose lost, make made, mean meant,
    meet met, mislead misled, misread misread, mistake mistook mistaken,
    misunderstand misunderstood, mow mowed mown, offset offset, outdo outdid outdone,
    outgrow outgrew outgrown, overcome overcame overcome, overdo overdid overdone,
    overhear overheard, override overrode overridden, overrun overran overrun,
    oversee oversaw overseen, overtake overtook overtaken, overthrow overthrew overthrown,
    partake partook partaken, pay paid, put put, quit quit, read read, rebuild rebuilt,
    redo redid redone, remake remade, repay repaid, reset reset, retake retook retaken,
    retell retold, rethink rethought, rewrite rewrote rewritten, rid rid, ride rode ridden,
    ring rang rung, rise rose risen, run ran run, say said, see saw seen, seek sought, sell sold,
    send sent, set set, shake shook shaken, shed shed, shine shone, shoot shot, show showed shown,
    shrink shrank shrunk, shut shut, sing sang sung, sink sank sunk, sit sat, slay slew slain,
    sleep slept, slide slid, speak spoke spoken, speed sped, spend spent, spin spun, spit spat,
    split split, spread spread, spring sprang sprung, stand stood, steal stole stolen, stick stuck,
    sting stung, stink stank stunk, stride strode stridden, strike struck, strive strove striven,
    swear swore sworn, sweep swept, swell swelled swollen, swim swam swum, swing swung,
    take took taken, teach taught, tear tore torn, tell told, think thought, throw threw thrown,
    thrust thrust, tread trod trodden, undergo underwent undergone, understand understood,
    undertake undertook undertaken, undo undid undone, uphold upheld, upset upset, wake woke woken,
    wear wore worn, weave wove woven, weep wept, win won, wind wound, withdraw withdrew withdrawn,
    withhold withheld, withstand withstood, write wrote written
""")
"""The past tense and the past participle."""

COMPARISONS = _table("""
    good better best, well better best, bad worse worst, badly worse worst,
    far further furthest, little less least, many more most, much more most
""")

PLURALS = {
    singular: plural
    for singular, (plural, _) in _table("""
        addendum addenda, aircraft aircraft, appendix appendices, bacterium bacteria, calf calves,
        child children, criterion criteria, curriculum curricula, deer deer, dictum dicta,
        echo echoes, embargo embargoes, fish fish, foot feet, fungus fungi, goose geese,
        half halves, hero heroes, knife knives, leaf leaves, life lives, loaf loaves, means means,
        mouse mice, nucleus nuclei, offspring offspring, people people, person people,
        phenomenon phenomena, potato potatoes, quiz quizzes, sarcophagus sarcophagi, self selves,
        series series, sheep sheep, shelf shelves, species species, stimulus stimuli,
        stomach stomachs, stratum strata, symposium symposia, thief thieves, tomato tomatoes,
        tooth teeth, veto vetoes, wife wives, wolf wolves
    """).items()
}

STRESSED_LAST = word_set(
    """abet abhor abut acquit admit allot annul befit beget begin beset commit compel concur
    confer control defer deter dispel embed emit entrap equip excel expel extol forbid forget
    format fulfil impel incur infer kidnap occur offset omit outrun outstrip outwit overlap
    overrun patrol permit prefer program propel rebel rebut recap recur refer regret remit repel
    reset sidestep submit transfer transmit underpin unplug unwrap upset"""
)
"""Verbs of several syllables that double their last letter, as "admitted" does."""
