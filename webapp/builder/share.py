"""The Share panel."""

from flask import url_for

from rules import Sheet, telling
from rules.keys import RULE_KEYS, query_of
from rules.link import link_fields
from webapp.addresses import LONGEST_QR, build_address, with_query
from webapp.builder.place import Place
from webapp.regions import Region


def sharing(sheet: Sheet, place: Place) -> Region:
    """The links to hand out. At a seat they are copies, which the table does not follow."""
    address = build_address(sheet.link)
    # From the link's own fields, so that a house rule with a typo goes along and is flagged there too.
    rules = query_of({key: text for key, text in link_fields(sheet.build).items() if key in RULE_KEYS})
    rules_only = build_address(rules) if rules else ""
    qr = with_query(url_for("builder.qr"), sheet.link) if len(address) <= LONGEST_QR else ""
    arguments = (address, telling.summary(sheet), rules_only, qr, place.seating)
    return Region("sharing", "builder/share.html:share", arguments)
