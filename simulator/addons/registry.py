"""What the add-ons plug into a cluster."""

from simulator.addons import load_balancer
from simulator.addons.ingress import proxy, status

ADDON_CONTROLLERS = [load_balancer.CONTROLLER, status.CONTROLLER]
ADDON_SERVERS = [proxy.SERVER]
