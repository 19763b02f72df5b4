"""Reads the profile that the settings name. Importing this must stay cheap."""

from dataclasses import replace

from isoline.base.settings import Settings


def with_reader_loaded(settings: Settings) -> Settings:
    if settings.reader is None:
        return settings
    from isoline.reader.knowledge import load_knowledge

    knowledge = load_knowledge(settings.reader)
    target = knowledge.level if settings.reader_sets_target else settings.target
    return replace(settings, knowledge=knowledge, target=target)
