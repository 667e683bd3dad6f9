"""The Share panel."""

from rules import Sheet, telling
from webapp.addresses import LONGEST_QR, build_address
from webapp.builder import common
from webapp.builder.place import Place
from webapp.regions import Region


def sharing(sheet: Sheet, place: Place) -> Region:
    address = build_address(sheet.link)
    rules_only = build_address(link) if (link := common.rules_link(sheet)) else ""
    qr = f"/qr.svg?{sheet.link}" if len(address) <= LONGEST_QR else ""
    return Region("sharing", "builder/share.html:share", (address, telling.summary(sheet), rules_only, qr))
