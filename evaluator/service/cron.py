"""A crontab line as an APScheduler trigger.

APScheduler's own reader counts weekdays from Monday, where cron's 0 is Sunday, and wants both the day of
the month and the weekday to fit, where cron takes either.
"""

import re
from datetime import UTC, datetime

from apscheduler.triggers.base import BaseTrigger
from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger

_DAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat", "sun")
_SHORTHANDS = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}


def cron_trigger(line: str, timezone: str) -> BaseTrigger:
    """Raises ValueError for a line that is wrong or never comes due."""
    fields = _SHORTHANDS.get(line.strip(), line).lower().split()
    if len(fields) != 5:
        raise ValueError("it needs five fields: minute, hour, day, month and weekday")
    minute, hour, day, month, weekday = fields
    days = [{"day": day}, {"day_of_week": _weekdays(weekday)}]
    if day.startswith("*") or weekday.startswith("*"):
        days = [days[0] | days[1]]
    trigger = OrTrigger(
        [CronTrigger(minute=minute, hour=hour, month=month, timezone=timezone, **each) for each in days]
    )
    if trigger.get_next_fire_time(None, datetime.now(UTC)) is None:
        raise ValueError("there is no such day")
    return trigger


def _weekdays(field: str) -> str:
    names: list[str] = []
    for part in re.sub("|".join(_DAYS), lambda day: str(_DAYS.index(day[0])), field).split(","):
        if not (found := re.fullmatch(r"([0-7])(?:-([0-7]))?(?:/([1-7]))?", part.replace("*", "0-6"))):
            raise ValueError(f"{part!r} is not a weekday or a range of them")
        first = int(found[1])
        last = (int(found[2]) or 7 * bool(first)) if found[2] else first
        if last < first:
            raise ValueError(f"the weekdays {part!r} run backwards")
        names += _DAYS[first : last + 1 : int(found[3] or 1)]
    return ",".join(names)
