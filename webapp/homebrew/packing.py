"""The form, packed for the address. A link could not hold a mistake as it was typed: "Luck, Fate"."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Iterator
from urllib.parse import parse_qsl, urlencode

from flask import abort
from werkzeug.datastructures import MultiDict
from wtforms import Field, FieldList, FormField

from webapp.guards import LARGEST_FORM
from webapp.homebrew.draft import Data
from webapp.homebrew.forms import HomebrewForm


def pack(data: Data) -> str:
    """The form's fields as a browser would send them, compressed."""
    return urlsafe_b64encode(zlib.compress(urlencode(list(_sent(HomebrewForm(data=data)))).encode())).decode()


def unpack(packed: str) -> MultiDict[str, str]:
    """The fields that `pack` was given."""
    try:
        query = zlib.decompressobj().decompress(urlsafe_b64decode(packed), LARGEST_FORM).decode()
    except (ValueError, zlib.error):
        abort(400, "This address is damaged, so the rules in it cannot be read.")
    return MultiDict(parse_qsl(query, keep_blank_values=True))


def _sent(fields: Iterable[Field]) -> Iterator[tuple[str, str]]:
    for field in fields:
        if isinstance(field, FieldList | FormField):
            yield from _sent(field)
        elif field.data is not False:
            values = field.data if isinstance(field.data, list) else [field.data or ""]
            yield from ((field.name, str(value)) for value in values)
