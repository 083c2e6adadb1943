"""English, in both US and UK spelling."""

from string import ascii_lowercase

from engine.languages.language import Language

ENGLISH = Language(
    code="en",
    name="English",
    alphabet=ascii_lowercase + "'",
    sounds_alike=("iy", "sz", "ckq"),
    sound_rules=(("'", ""), ("ph", "f")),
    keyboard=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    styles=(("'", "\u2019"),),
    abbreviations=frozenset(
        {"capt", "col", "dr", "gen", "gov", "jr", "lt", "mr", "mrs", "ms", "mt", "mx", "prof"}
        | {"rep", "rev", "sen", "sgt", "sr", "st", "vs"}
    ),
)
