"""Puts any package's messages into the player's language. A language is a set of catalogues."""

import logging
import time
import unicodedata
from collections.abc import Sequence
from functools import cache

from msgspec.structs import asdict, replace

from arbitro.i18n.catalogues import catalogue, catalogue_files
from arbitro_games.core.messages import (
    EDITION_CONTEXT,
    ENGLISH,
    Bilingual,
    Catalogue,
    Message,
    Text,
)
from arbitro_games.core.registry import game_packages
from arbitro_games.core.speaker import Speaker

log = logging.getLogger(__name__)
say = Catalogue("arbitro")

DEFAULT_LANGUAGE = "pt"
LANGUAGE_CODES = tuple(dict.fromkeys([DEFAULT_LANGUAGE, ENGLISH, *catalogue_files("arbitro")]))
DATE_FIELDS = {"day": "%d", "month": "%m", "year": "%Y", "time": "%H:%M"}
DAY, MONTH, MOMENT = say("{day}/{month}"), say("{month}/{year}"), say("{day}/{month}/{year} {time}")
_OWN_NAME = say.within("the name of this language, in itself", "English")
_DECIMAL_MARK = say.within("decimal mark", ".")


class Translator(Speaker):
    """Speaks from one language's catalogues, and in English what they lack or get wrong."""

    def __init__(self, language: str, names: Sequence[str] = (), *, aloud: bool = False) -> None:
        super().__init__(names, aloud=aloud)
        self._language = language
        self.decimal_mark = self(_DECIMAL_MARK)

    def template(self, message: Message) -> str:
        known = catalogue(message.package, self._language)
        try:
            if message.plural is not None:
                count = message.arguments["count"]
                count = count if isinstance(count, int) else 2
                template = known.ngettext(message.template, message.plural, count)
            elif message.context is not None:
                template = known.pgettext(message.context, message.template)
            else:
                template = known.gettext(message.template)
            template.format_map(dict.fromkeys(message.arguments, ""))
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as fault:
            _report(message.package, self._language, message.template, repr(fault))
            return super().template(message)
        return template

    def pick(self, text: Bilingual) -> str:
        return self.version(asdict(text))

    def version(self, text: dict[str, str]) -> str:
        """As the edition gives it, or a game's catalogue translates it, or as near as it comes."""
        if self._language in text:
            return text[self._language]
        usual = text.get(ENGLISH) or next(iter(text.values()), "")
        known = (catalogue(package, self._language) for package in game_packages())
        found = (each.pgettext(EDITION_CONTEXT, usual) for each in known)
        nearest = text.get(self._language.partition("-")[0], usual)
        return next((each for each in found if each != usual), nearest)


def speaker(language: str, names: Sequence[str] = (), *, aloud: bool = False) -> Speaker:
    return Translator(language, names, aloud=aloud)


def sort_key(text: str) -> str:
    """In capitals and without accents, to be sorted."""
    letters = unicodedata.normalize("NFKD", text.strip()).upper()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def languages() -> dict[str, str]:
    """Each language's code, and its name in itself, or its code again if it gives none."""
    names = in_each_language(_OWN_NAME)
    return {c: name if c == ENGLISH or name != names[ENGLISH] else c for c, name in names.items()}


def in_each_language(text: Text) -> dict[str, str]:
    return {language: speaker(language)(text) for language in LANGUAGE_CODES}


def with_english(text: Text, language: str) -> str:
    """For whoever may not read this language."""
    return " · ".join(dict.fromkeys(speaker(each)(text) for each in (language, ENGLISH)))


def next_language(language: str) -> str:
    return LANGUAGE_CODES[(LANGUAGE_CODES.index(language) + 1) % len(LANGUAGE_CODES)]


def language_tag(language: str) -> str:
    """What a page or a PDF calls the language: its catalogue's name, with a hyphen."""
    file = catalogue_files("arbitro").get(language)
    return file.name[:-3].replace("_", "-") if file else language


def dated(form: Message, when: time.struct_time) -> Message:
    """Fills in `DAY`, `MONTH` or `MOMENT`."""
    return replace(form, arguments={key: time.strftime(f, when) for key, f in DATE_FIELDS.items()})


@cache
def _report(package: str, language: str, template: str, fault: str) -> None:
    log.error("%s: the %s of “%s” is faulty, and not used: %s", package, language, template, fault)
