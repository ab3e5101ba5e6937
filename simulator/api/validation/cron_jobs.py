"""Rules for CronJobs."""

import re

from simulator.api.cron import parse_schedule, time_zones
from simulator.api.validation.field import Errors, Field, near_miss
from simulator.api.validation.jobs import job_spec
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.rules import non_negative, one_of
from simulator.api.validation.structs import as_selector
from simulator.engine import reason

_MAX_CRON_JOB_NAME = 52  # A Job's name adds 11 characters, and has to fit in a label.
_ZONE_PART = re.compile(r"[A-Za-z.\-_0-9+]{1,14}")


def validate_cron_job(body: Field) -> Errors:
    spec = body["spec"]
    yield from _schedule(spec)
    yield from non_negative(spec["startingDeadlineSeconds"])
    if "timeZone" in spec:
        yield from _time_zone(spec["timeZone"])
    yield from one_of("Allow", "Forbid", "Replace")(spec["concurrencyPolicy"])
    job = spec["jobTemplate"]["spec"]
    yield from job_spec(job)
    if "selector" in job:
        shown = as_selector(job.get("selector"))
        yield job["selector"].invalid(
            "`selector` will be auto-generated", shown, hint=reason("hint.job-selector")
        )
    if job.get("manualSelector"):
        yield job["manualSelector"].unsupported(("nil", "false"))
    yield from non_negative(spec["successfulJobsHistoryLimit"])
    yield from non_negative(spec["failedJobsHistoryLimit"])
    if len(name := body["metadata"]["name"]) > _MAX_CRON_JOB_NAME:
        yield name.invalid(f"must be no more than {_MAX_CRON_JOB_NAME} characters")


def _schedule(spec: Field) -> Errors:
    schedule = spec["schedule"]
    if not schedule:
        yield schedule.required()
        return
    try:
        parse_schedule(_without_zone(schedule.text))
    except ValueError as error:
        yield schedule.invalid(str(error), hint=reason("hint.cron-schedule"))
    if "TZ" in schedule.text:
        yield schedule.invalid("cannot use TZ or CRON_TZ in schedule, use timeZone field instead")


def _without_zone(schedule: str) -> str:
    if not schedule.startswith(("TZ=", "CRON_TZ=")):
        return schedule
    zone, _, rest = schedule.partition("=")[2].partition(" ")
    if zone not in time_zones():
        raise ValueError(f"provided bad location {zone}: unknown time zone {zone}")
    return rest.strip()


def _time_zone(zone: Field) -> Errors:
    if not zone:
        yield zone.invalid("timeZone must be nil or non-empty string")
    elif any(
        part in (".", "..") or part.startswith("-") or not _ZONE_PART.fullmatch(part)
        for part in zone.text.split("/")
    ):
        yield zone.invalid(f"unknown time zone {zone.text}")
    elif zone.text.lower() == "local":
        yield zone.invalid(
            "timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones"
        )
    elif zone.text not in time_zones():
        hint = near_miss(zone.text, sorted(time_zones())) or reason("hint.time-zone")
        yield zone.invalid(f"unknown time zone {zone.text}", hint=hint)


RULES = [Rules(["CronJob"], validate_cron_job)]
