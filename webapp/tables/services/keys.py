"""Links are the keys. The GM's and the seats' are stored only as hashes."""

from hashlib import sha256
from hmac import compare_digest
from secrets import token_hex
from typing import Annotated

from msgspec import Meta

KEY_LENGTH = 36  # 144 bits, in letters and digits: chat apps cut a - or _ off the end of a link

# A future key that a form carries. If the form is sent twice, it finds what the first request made.
TICKET = r"\A[A-Za-z0-9]{24,64}\Z"
Ticket = Annotated[str, Meta(pattern=TICKET)]


def new_key() -> str:
    """A key that nobody can guess."""
    return token_hex(KEY_LENGTH // 2)


def hashed(key: str) -> str:
    """The form in which a key is stored."""
    return sha256(key.encode(errors="replace")).hexdigest()


def fits(key: str, key_hash: str) -> bool:
    """Whether this is the key that was stored. An empty one fits nothing."""
    return bool(key) and compare_digest(hashed(key), key_hash)
