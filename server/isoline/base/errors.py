"""Errors whose message is written for the user."""


class IsolineError(Exception):
    """Something that the user can put right. Front ends show the message and no traceback."""


class InputError(IsolineError):
    """A text or file that cannot be analysed."""


class ArgumentError(InputError, TypeError):
    """An argument of the wrong type, passed to the Python interface."""


class ModelError(IsolineError):
    """A model pack that is missing, damaged or built for another version."""


class ProfileError(IsolineError):
    """A reader profile that is missing, damaged, too new or cannot be written."""


class SettingsError(IsolineError, ValueError):
    """An unknown setting, or a value that a setting cannot take."""
