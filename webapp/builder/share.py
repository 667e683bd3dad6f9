"""The Share panel."""

from dataclasses import dataclass

from flask import url_for

from rules import Sheet
from rules.links.query import query_of
from rules.links.writing import rule_fields
from rules.sheet import descriptions
from webapp.addresses import LONGEST_QR, build_address, with_query
from webapp.editor.place import Place
from webapp.editor.regions import Region


@dataclass(frozen=True)
class Sharing(Region):
    """The character's link, as text and as a QR code."""

    macro = "builder/share.html:share"
    address: str
    summary: str
    rules_only: str
    qr: str


def sharing(sheet: Sheet, place: Place) -> Region:
    """The panel of a sheet."""
    address = build_address(sheet.link)
    rules_only = build_address(link) if (link := query_of(rule_fields(sheet.build.rules))) else ""
    qr = with_query(url_for("builder.qr"), sheet.link) if len(address) <= LONGEST_QR else ""
    return Sharing("sharing", address, descriptions.summary(sheet), rules_only, qr)
