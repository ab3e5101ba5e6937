"""Answers "why?": for whatever is unhealthy, and for a placement, a QoS class, a permission or a request."""

from simulator.api.kinds import ALL_VERBS
from simulator.diagnosis.access import explain_access, known_users
from simulator.diagnosis.finding import Finding, kubectl_command
from simulator.diagnosis.qos import explain_qos
from simulator.diagnosis.requests import explain_request
from simulator.diagnosis.scheduling import explain_placement
from simulator.diagnosis.survey import diagnose

__all__ = [
    "ALL_VERBS", "Finding", "diagnose", "explain_access", "explain_placement", "explain_qos",
    "explain_request", "known_users", "kubectl_command",
]  # fmt: skip
