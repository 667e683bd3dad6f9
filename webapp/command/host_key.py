"""The key that lets a GM who runs the server on their own machine back into every table."""

import logging
import re
from pathlib import Path
from secrets import token_hex

from webapp.tables.storage.files import make_private

log = logging.getLogger(__name__)


def kept_host_key(data: Path) -> str:
    """The key in the data folder, made if none is there. Empty if the folder cannot keep one."""
    file = data / "host-key"
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        make_private(file)
        key = file.read_text(encoding="ascii", errors="replace").strip()
        if not re.fullmatch("[0-9a-f]{36}", key):  # new, or cut short and so easy to guess
            key = token_hex(18)
            file.write_text(f"{key}\n", encoding="ascii")
    except OSError as error:
        log.warning("There is no link to your tables, since %s cannot be kept: %s", file, error.strerror)
        return ""
    return key
