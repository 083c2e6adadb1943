"""Bangla."""

from engine.languages.language import Language

_HASANTA, _NUKTA, _CHANDRABINDU = "\u09cd", "\u09bc", "\u0981"
_SIGNS = "\u09be-\u09cc"

BANGLA = Language(
    code="bn",
    name="Bangla",
    alphabet="অআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহৎািীুূৃেৈোৌংঃ"
    + (_HASANTA + _NUKTA + _CHANDRABINDU),
    sounds_alike=(
        *("িীইঈ", "ুূউঊ", "াআ", "েএ", "কখ", "গঘ", "চছ", "জযঝ"),
        *("তটথঠৎ", "দডধঢ", "নণঞ", "পফ", "বভ", "সশষ", "ংঙ"),
    ),
    # Phonetic keyboards lose what is not heard: জন্য is typed জন্ন, and গুলো as গুল.
    sound_rules=(
        ("ড" + _NUKTA, "র"),
        ("ঢ" + _NUKTA, "র"),
        ("য" + _NUKTA, "y"),
        ("অ\u09be", "আ"),
        ("ক্ষ", "খ"),
        ("জ্ঞ", "গ"),
        (_HASANTA + "য", ""),
        (_HASANTA + "ব", ""),
        ("ৃ", "রি"),
        ("ঋ", "রি"),
        ("ৈ", "ই"),
        ("ৌ", "উ"),
        ("ো", ""),
        ("ও", "অ"),
        ("ঃ", ""),
        (_HASANTA, ""),
        (_CHANDRABINDU, ""),
    ),
    keyboard=("ঙযডপটচজহগ", "ৃুিা্বকতদ", "্োেরনসম"),  # Bijoy
    encodings=(("ত" + _HASANTA + "\u200d", "ৎ"),),
    styles=(("ড" + _NUKTA, "\u09dc"), ("ঢ" + _NUKTA, "\u09dd"), ("য" + _NUKTA, "\u09df")),
    # A vowel sign needs a consonant: অ and া only look like আ.
    malformed=f"^[{_SIGNS}{_HASANTA}ংঃ{_CHANDRABINDU}]|[অ-ঔ{_SIGNS}{_HASANTA}][{_SIGNS}]",
    abbreviations=frozenset({"ডা", "মো", "মি"}),
)
