"""The closed classes of words that the rules look for on the surface."""

from isoline.base.wording import word_set

DASHES = word_set("— – - -- ---")
NEGATIONS = word_set(
    "not n't no never neither nor none nobody nothing nowhere hardly scarcely barely rarely "
    "seldom cannot few without"
)
CONDITIONS = word_set(
    "if unless whether suppose supposing assuming imagine otherwise whenever wherever either else"
)
RELATIVES = word_set("that which who whom whose")
SUBORDINATORS = RELATIVES | word_set(
    "if unless whether when whenever while whilst although though because whereas where wherever "
    "why how what whatever whoever"
)
ALSO_PREPOSITIONS = word_set("as after before since until once than")
"""These open a clause only where the parser says so."""
QUANTIFIERS = word_set(
    "no none few fewer each every any all both some many most several only either neither "
    "nobody nothing everyone everybody everything anyone anybody anything someone somebody "
    "something one more less much little half percent % such other others another"
)
SUBJECT_PRONOUNS = word_set("i you he she it we they")
THIRD_PERSON = word_set("he she it they him her them his its their")
POSSESSIVES = word_set("my your his her its our their")
ARTICLES = word_set("a an the")
DEMONSTRATIVES = word_set("this that these those")
DETERMINERS = ARTICLES | DEMONSTRATIVES | POSSESSIVES
SAYING = word_set(
    "say tell add argue claim insist warn explain admit concede acknowledge note state stress "
    "deny write announce declare report suggest predict allege maintain assert contend recall "
    "complain conclude observe confirm promise emphasize emphasise agree testify reply comment"
)
"""Lemmas of verbs that report speech."""
THINKING = word_set(
    "think believe feel hope fear expect estimate assume suppose suspect doubt reckon guess wish "
    "worry speculate propose hypothesize postulate imply indicate seem appear wonder ask accuse "
    "recommend urge show find reveal mean know"
)
HEARSAY = word_set("according reportedly allegedly supposedly apparently perhaps maybe")
TIMES = word_set(
    "january february march april may june july august september october november december "
    "monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow year years "
    "month months week weeks day days night morning evening century decade time"
)
