"""Scales a workload with its Pods' use of CPU or memory, for a HorizontalPodAutoscaler."""

import math

import msgspec

from simulator.api.resource import Resource
from simulator.api.telemetry import METRICS_TOPIC
from simulator.controllers.autoscaler.behaviour import SYNC_PERIOD, Record
from simulator.controllers.autoscaler.sync import Sync
from simulator.controllers.framework import Context, Controller, forget, memory_slot
from simulator.controllers.watches import its_spec

KIND = "HorizontalPodAutoscaler"


def reconcile(context: Context, autoscaler: Resource) -> None:
    """Syncs fall every 15 seconds from its creation, but are skipped while they could change nothing."""
    key, born = autoscaler.key, autoscaler.created_at
    saved = context.memory.get(memory_slot(key))
    is_known = saved and saved["uid"] == autoscaler.uid
    record = msgspec.convert(saved, Record) if is_known else Record(autoscaler.uid, born)

    on_the_beat = born + math.ceil((context.now - born) / SYNC_PERIOD) * SYNC_PERIOD
    due = max(on_the_beat, record.synced_at + SYNC_PERIOD)
    if context.now < due:
        context.recheck_at(key, due)
        return

    record.catch_up(context.now)
    sync = Sync(context, autoscaler, record)
    sync.run()
    context.memory[memory_slot(key)] = msgspec.to_builtins(record)
    if sync.is_settled:
        for topic in (METRICS_TOPIC, "Pod", KIND, autoscaler.spec["scaleTargetRef"]["kind"]):
            context.recheck_on(key, topic)
    else:
        context.recheck_at(key, context.now + SYNC_PERIOD)


CONTROLLER = Controller("horizontal-pod-autoscaler", reconcile, {KIND: its_spec}, forget)
