"""What the grammar checks need to know about common words, most of them alternatives."""

from isoline.base.wording import word_set

PARTICLES = word_set("up down out off away back in on over around apart together about")
PREPOSITIONS = word_set(
    "about against as at between by for from in into of on over than through to toward towards "
    "upon with"
)
FUNCTION_WORDS = PARTICLES | PREPOSITIONS | word_set("a an the that this and or not very be")
CONJUNCTIONS = word_set("but so yet or and")
DEGREES = word_set("more most less very")
COUNTING_WORDS = word_set("a an each every another one either neither")
QUANTITIES = word_set("more many most much all some several enough") | {
    "a few", "plenty of", "not enough", "too little", "almost all",
}  # fmt: skip

MASS_NOUNS = word_set("""
    advice anger approval attention avoidance blackmail blame bleeding bravery breathing breeding
    bullying buying calm care cargo caution chaos cheating checking clothing confidence confusion
    contempt cooking cooperation courage creativity damage darkness debris destruction disgust
    effectiveness enthusiasm equality equipment evidence fame farming fighting flexibility flying
    forgiveness fun funding gardening goodness greatness growing growth guilt happiness harm hate
    health help honesty housing humility hunger importance imprisonment information isolation
    knowledge lighting loneliness lying madness mercy misconduct money monitoring nonsense pay
    peace permission planning pollution poverty praise pride privacy progress purchasing
    questioning rainfall readiness reasoning relief respect revenge ridicule rubbish rust sadness
    safety secrecy self-control shame slavery sleep staff steam suffering supervision support
    swallowing swearing sweat thinking traffic transport trash turmoil unity unrest violence
    wealth work worship worth boredom laughter luck
    carelessness custody dirt joking shooting spending spying tiredness
""")
MASS_OR_COUNT_NOUNS = word_set("""
    ability abuse accuracy achievement action agreement alarm alcohol appeal argument atmosphere
    background bankruptcy beauty behavior behaviour belief bias burial business cancer celebration
    chance change character charity charm childhood choice cloth collapse color comfort commitment
    compensation competition compromise concern confirmation conflict contact contrast control
    conversation corn cost creation crime criticism cruelty culture danger death debate debt
    decline decoration defeat delay delivery design desire detail determination development
    difficulty disability disagreement disappointment disaster discussion disease dislike disorder
    diversity division doubt duty effect effort elimination embarrassment energy error evil
    exaggeration excitement expansion experience fabric failure fantasy fashion fate fear feeling
    fire fog food force freedom friendship gas glory glue grace hatred heaven height history honor
    hope horror hostility humanity illness improvement income infection injury instability
    interest investigation involvement jail joy judgment kidnapping killing kindness lack land
    language law liberation life light liquid loss love loyalty luxury material meaning medicine
    memory mist movement murder mystery nature need noise opposition oppression order pain passion
    payment performance perfume pleasure poison power practice pregnancy pressure prison
    production protection protest punishment purity quality rain rebellion recovery reduction
    reform rejection removal renewal repair repayment resistance responsibility rest risk ruin
    satisfaction sensitivity separation shelter shock sickness similarity size skill space speech
    speed spirit status strength stress study style success surprise surrender suspicion swelling
    sympathy talent taste tax teaching tension theft thought time trade treatment trouble trust
    truth uncertainty understanding use vaccination value variation variety victory water weakness
    weight wonder wood worry youth
""")
PLURAL_NOUNS = word_set("people children")

VERBS_WITH_INFINITIVE = word_set("""
    allow ask beg cause challenge choose convince drive encourage expect force get help inspire
    invite lead move order pay persuade pick pressure push require teach tell tempt
    claim consider train trust urge use want warn
""")
"""Those that take an object and then "to", as in "allow them to go"."""
VERBS_OF_INTENT = word_set(
    "agree aim begin choose continue decide expect hope long plan promise refuse start try want"
)
VERBS_WITH_CLAUSE = word_set("""
    accept add admit agree announce argue believe boast check claim complain conclude confirm decide
    expect explain guess imagine insist learn mean notice predict promise prove remember repeat
    reply reveal say see shout show state stress suggest suppose think understand warn
""") | {"find out", "work out", "point out"}
VERBS_WITH_GERUND = word_set(
    "allow avoid begin consider continue delay enjoy finish hate imagine involve keep love mean "
    "remember risk start stop suggest try"
)
VERBS_NEEDING_OBJECT = word_set("""
    allow ban bring build buy cause contain control create damage describe destroy find get give
    have hold include keep limit make need praise produce protect put raise remove replace send set
    show support take tell use want
""")
VERBS_WITHOUT_OBJECT = word_set(
    "appear arrive come die disappear fall go grow happen last live rise"
)
VERBS_WITHOUT_PASSIVE = word_set(
    "appear arrive be become come die disappear exist fall get go happen have last rise seem stay"
)
STATIVE_VERBS = word_set(
    "be believe belong contain have include know like love mean need own seem understand want"
)

AFTER_NOUN_ONLY = word_set(
    "able afraid alive alone asleep aware catching glad ill near sorry unable"
)
BEFORE_NOUN_ONLY = word_set("""
    air back brain breathing budget business car career cat chest children's church city climate
    college company cooking country court dog drug earthquake eye family farm following food former
    front future hearing heart heat holiday home job kidney land language leading liver lung main
    management marriage next night nose ocean only opening other plant rear record sailing school
    sea side skin skull stomach surface teaching trading water weather work
""")
UNGRADABLE = BEFORE_NOUN_ONLY | word_set("""
    amazing best better earlier endless essential excellent extra first great greater greatest
    higher huge impossible key later lower perfect terrible top total whole wonderful
""")
AFTER_VERB_ONLY = word_set(
    "abroad alone anyway around before below earlier early far fast forever hard here inside much "
    "sideways somewhere there today together too well worldwide"
)
GOVERNED_WORDS = word_set("about against as between for from into of on over that to upon with")
"""Whether one of these can follow depends on the word before it."""
