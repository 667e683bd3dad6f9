"""The addresses that we hand out, and their QR codes."""

from urllib.parse import urlsplit

import segno
from flask import request
from markupsafe import Markup

from webapp.settings import settings

LONGEST_QR = 1200  # a denser code no longer scans from a phone or a printed sheet


def with_query(path: str, query: str) -> str:
    return f"{path}?{query}" if query else path


def origin() -> str:
    return settings().public_url or f"{request.scheme}://{request.host}"


def build_address(link: str) -> str:
    return with_query(f"{origin()}/", link)


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.") or host.endswith(".localhost")


def qr_svg(address: str, title: str = "QR code") -> Markup:
    """A QR code as SVG, or nothing for an address that is too long for one."""
    if len(address) > LONGEST_QR:
        return Markup()
    svg = segno.make_qr(address, error="l").svg_inline(
        light="#fff", omitsize=True, svgclass="qr", lineclass=None
    )
    opening = Markup('<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{}" ').format(title)
    return opening + Markup(svg.removeprefix("<svg "))
