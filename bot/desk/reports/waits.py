"""How long people waited for a first reply and for a resolution, in the desk's working hours."""

import math
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from bot.desk.reports.sections import Section
from bot.knowledge.profile import Profile
from bot.store.tickets import Priority

Numbers = NDArray[np.float64]


def waits(tickets: Iterable[Sequence[int | None]], profile: Profile) -> Section:
    """`tickets` are as `ticket_times` gives them. What has not happened yet becomes NaN."""
    times = np.fromiter(chain.from_iterable(tickets), np.float64).reshape(-1, 4)
    priorities, (opened, replied, resolved) = times[:, 0], _on_the_desks_clock(times[:, 1:], profile).T
    to_reply, to_resolve = replied - opened, resolved - opened
    groups = {"All": priorities >= 0} | {each.name.capitalize(): priorities == each for each in Priority}
    rows = [
        (
            name,
            int(among.sum()),
            int(np.isnan(to_reply[among]).sum()),
            *_spread(to_reply[among]),
            *_spread(to_resolve[among]),
        )
        for name, among in groups.items()
        if among.any()
    ]
    spreads = [f"{what}, {how}" for what in ("First reply", "Resolved") for how in ("median", "90% within")]
    return Section("Waits in working hours", "Priority", ["Tickets", "No reply", *spreads], rows)


def _on_the_desks_clock(moments: Numbers, profile: Profile) -> Numbers:
    """Seconds on a clock that runs only while the desk is open."""
    if not moments.size:
        return moments
    start, end = (datetime.fromtimestamp(each, UTC) for each in (np.nanmin(moments), np.nanmax(moments)))
    edges, worked = [start.timestamp()], [0.0]
    for opens, closes in profile.openings(start, end):
        edges += [opens.timestamp(), closes.timestamp()]
        worked += [worked[-1], worked[-1] + edges[-1] - edges[-2]]
    return np.where(np.isnan(moments), np.nan, np.interp(moments, edges, worked))


def _spread(seconds: Numbers) -> list[float | None]:
    """The median and the 90th percentile in hours, each a wait that someone really had."""
    hours = np.sort(seconds[~np.isnan(seconds)]).clip(0) / 3600
    return [
        round(hours.item(math.ceil(share * len(hours)) - 1), 2) if len(hours) else None
        for share in (0.5, 0.9)
    ]
