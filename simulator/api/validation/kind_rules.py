"""The declaration of a kind's rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from simulator.api.resource import Resource
from simulator.api.validation.field import Errors, Field, Rule
from simulator.api.validation.formats import Format, dns_subdomain
from simulator.api.validation.rules import accept


@dataclass(frozen=True)
class Rules:
    """`on_update` also gets the object that is replaced. `name` is the format of `metadata.name`."""

    kinds: Sequence[str]
    always: Rule = accept
    on_update: Callable[[Field, Resource], Errors] = lambda body, old: ()
    on_create: Rule = accept
    name: Format = dns_subdomain
