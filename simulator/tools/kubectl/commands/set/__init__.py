"""The subcommands of kubectl set, each of which changes one part of existing objects."""

from simulator.tools.kubectl.command import group

group("set", "Change the image, environment or another part of objects.")
