"""Links are the keys. A key moves from its link into a cookie, and is stored only as a hash."""

import re
from hashlib import sha256
from hmac import compare_digest
from secrets import token_urlsafe

from flask import after_this_request, request
from werkzeug import Response

from webapp.addresses import origin
from webapp.tables.storage.models import Table

TABLE_ID = "[0-9a-f]{12}"
LONGEST_COOKIE = 400 * 24 * 3600  # the most that browsers allow; each visit renews it


def new_key() -> str:
    return token_urlsafe(18)  # 144 bits


def hashed(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()


def fits(key: str, key_hash: str) -> bool:
    return bool(key) and compare_digest(hashed(key), key_hash)


def key_path(table: Table, kind: str, key: str) -> str:
    """The link of a key of this kind: gm, join or seat."""
    return f"{table.path}/{kind}/{key}"


def key_address(table: Table, kind: str, key: str) -> str:
    return origin() + key_path(table, kind, key)


def held_key(table_id: str, kind: str) -> str:
    return request.cookies.get(f"{kind}-{table_id}", "")


def held_tables() -> set[str]:
    return {held[2] for name in request.cookies if (held := re.fullmatch(f"(gm|seat)-({TABLE_ID})", name))}


def remember(table: Table, kind: str, key: str) -> None:
    """Keep a key on this device. With no key, forget it."""
    name = f"{kind}-{table.id}"
    secure = request.is_secure or origin() == f"https://{request.host}"

    @after_this_request
    def set_cookie(response: Response) -> Response:
        if response.status_code < 400:
            age = LONGEST_COOKIE if key else 0
            response.set_cookie(name, key, age, path="/tables", secure=secure, httponly=True, samesite="Lax")
        return response
