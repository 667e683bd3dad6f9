"""Numbers and lists as a rulebook prints them."""

from collections.abc import Iterable


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else f"−{-value}"


def plain(value: int) -> str:
    return str(value) if value >= 0 else signed(value)


def tenths(value: float) -> str:
    return f"{value:z.1f}".replace("-", "−")


def counted(count: int, noun: str) -> str:
    return f"{plain(count)} {noun}" + ("" if count == 1 else "s")


def listed(items: Iterable[str], last: str = "and") -> str:
    words = list(items)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def percent(chance: float) -> str:
    """A chance, never rounded to a certainty that it is not."""
    if 1e-12 < chance < 0.005:
        return "under 1%"
    if 0.995 <= chance < 1 - 1e-12:
        return "over 99%"
    return f"{chance:.0%}"
