"""Languages by their ISO 639 codes. Importing this must stay cheap."""

import re

ENGLISH = "en"

# Model-written: those with a trained spaCy pipeline, and the larger of Stanza's.
NAMES = {
    "af": "Afrikaans", "ar": "Arabic", "be": "Belarusian", "bg": "Bulgarian", "ca": "Catalan",
    "cs": "Czech", "cy": "Welsh", "da": "Danish", "de": "German", "el": "Greek", "en": "English",
    "es": "Spanish", "et": "Estonian", "eu": "Basque", "fa": "Persian", "fi": "Finnish",
    "fr": "French", "ga": "Irish", "gl": "Galician", "he": "Hebrew", "hi": "Hindi",
    "hr": "Croatian", "hu": "Hungarian", "hy": "Armenian", "id": "Indonesian", "is": "Icelandic",
    "it": "Italian", "ja": "Japanese", "ko": "Korean", "la": "Latin", "lt": "Lithuanian",
    "lv": "Latvian", "mk": "Macedonian", "mr": "Marathi", "mt": "Maltese", "nb": "Norwegian",
    "nl": "Dutch", "pl": "Polish", "pt": "Portuguese", "ro": "Romanian", "ru": "Russian",
    "sk": "Slovak", "sl": "Slovene", "sr": "Serbian", "sv": "Swedish", "ta": "Tamil",
    "te": "Telugu", "th": "Thai", "tr": "Turkish", "uk": "Ukrainian", "ur": "Urdu",
    "vi": "Vietnamese", "zh": "Chinese",
}  # fmt: skip
_CODES = {name.lower(): code for code, name in NAMES.items()}
_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*")


def code_of(tag: str) -> str | None:
    """`zh` for `zh`, `zh-Hant-TW` and `Chinese` alike."""
    tag = tag.strip().lower()
    return _CODES.get(tag) or (match[1] if (match := _TAG.fullmatch(tag)) else None)


def parse_language(value: object) -> str | None:
    """None stands for `auto`."""
    if value == "auto":
        return None
    if isinstance(value, str) and (code := code_of(value)):
        return code
    raise ValueError(f"{value!r} is not a language code, such as en, zh or de, nor auto")


def name_of(code: str) -> str:
    return NAMES.get(code, f"“{code}”")
