"""Says which encoding a file was taken to be in, where that was a guess."""

from isoline.cli.terminal import complain


def note_encoding(name: str, legacy_encoding: str | None) -> None:
    if legacy_encoding:
        complain(f"{name}: read as {legacy_encoding}", is_error=False)
