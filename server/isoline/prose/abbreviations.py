"""English abbreviations, grouped by what their full stop says about the end of a sentence."""

from isoline.prose.scanning import names

NEVER_FINAL = names(
    """e.g i.e eg ie cf vs viz a.k.a aka w.r.t approx incl excl esp resp
    Mr Mrs Ms Mx Messrs Mme Mlle Prof Rev Revd Hon Gov Sen Rep Pres Gen Col Maj Capt Lt Sgt Cpl
    Adm Cmdr Supt Insp Fr Mt v"""
)
"""Something always follows these. Titles are matched with their capital."""

BEFORE_NUMBER = names(
    """no nos art fig figs eq eqs eqn sec sect ch chap vol vols p pp para pt op ex tab ref refs
    ver rev ext tel est c ca max min app thm def prop lem cor alg col ed
    jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun"""
)
"""Abbreviations before a number, though many are also words that may end a sentence."""

SOMETIMES_FINAL = names(
    """etc al inc ltd co corp bros jr sr st dr ave blvd rd dept univ assn govt misc ibid eds pp vol
    ft oz lb lbs hr hrs mins yr yrs sq cu pl avg sp spp var ed cit esq phd ph.d
    jan feb apr jun jul aug sep sept oct nov dec"""
)
"""These end a sentence only if the next word plainly starts one."""

UNITS = names("in yd mi mm cm km mg kg ml gal qt tsp tbsp doz min sec secs wk mo")
"""No sentence starts in lower case after these."""

ORDINARY_WORDS = names("may art no sun sat wed mar miss mass wash ill man me id ok is it pa")
"""Far more often a whole word than an abbreviation, whatever sentencex holds."""

SENTENCE_OPENERS = names(
    """A After All Also Although An And Another Any Are As At Because Before Both But By Can Did
    Do Does Each Even Every Everyone Finally For From He Her Here His How However I If In Instead
    Is It Its Just Later Let Many Maybe Meanwhile More Most My No Nobody Not Note Now Of On Once One
    Only Other Otherwise Our People Perhaps Please See She Since So Some Such That The Their Then
    There Therefore These They This Those Though Thus To Today Unless Use We What When Where Which
    While Who Why With Yet You Your"""
)
"""Words that seldom have a capital anywhere but at the start of a sentence."""

CONTINUING = names(
    """a an and are as at but by can for from has have in is it of on or shall than that the to
    was were which will with"""
)
"""In lower case after a stop, these go on with the sentence. Any other may be a name."""
