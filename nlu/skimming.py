"""Chooses the word pieces of a long message that the encoder reads. Every piece costs the same, but some say little.

This saves nearly a quarter of the encoder's time. Passages are read whole, as skimming them makes the search worse.
"""

from collections.abc import Container, Iterable, Sequence

# A short message is quick to read anyway, and may hang on one small word.
_LONGEST_READ_WHOLE = 20

_UNREAD = frozenset({*".,:;!'’\"()-", "a", "an", "the", "am", "are", "is", "just", "really", "very"})
# These are skipped only after an apostrophe, as "S" and "M" also name drives.
_CONTRACTED = frozenset({"d", "ll", "m", "re", "s", "ve"})
# The lower layers have passed what these mean on to their neighbours. No negation or question word is among them.
_UNREAD_AT_THE_TOP = frozenset(
    """
    about also and any as at been but by could did do does for from had has have i if in it its me my of on or our
    please so some that their there these they this those to was we were will with would you your
    """.split()  # noqa: SIM905
)


def skim(pieces: Sequence[str]) -> tuple[list[int], list[int]]:
    """The positions of the pieces for the lower layers, and which of those go on to the top ones."""
    everything = list(range(len(pieces)))
    if len(pieces) <= _LONGEST_READ_WHOLE:
        return everything, everything
    contracted = {at for at in everything if pieces[at] in _CONTRACTED and pieces[at - 1] in ("'", "’")}
    lower = [at for at in _without(_UNREAD, pieces, everything) if at not in contracted]
    top = set(_without(_UNREAD_AT_THE_TOP, pieces, lower))
    return lower, [row for row, position in enumerate(lower) if position in top]


def _without(words: Container[str], pieces: Sequence[str], positions: Iterable[int]) -> list[int]:
    """The "a" that starts "A3" is no word by itself. The last piece is a marker, so a word always has a next one."""
    return [at for at in positions if pieces[at] not in words or pieces[at + 1].startswith("##")]
