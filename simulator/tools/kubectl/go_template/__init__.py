"""The part of Go's text/template that people use with kubectl: no `define`, `template` or `block`."""

from simulator.tools.kubectl.go_template.parsing import TemplateError
from simulator.tools.kubectl.go_template.rendering import GoTemplate

__all__ = ["GoTemplate", "TemplateError"]
