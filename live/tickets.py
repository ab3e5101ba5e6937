"""Signed tickets, which identify a player without a session or a query."""

from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from django.core.signing import BadSignature, Signer

from live.models import Player

SALT = "live.tickets"


class TicketHolder(NamedTuple):
    game_id: UUID
    player_id: int


def ticket_for(player: Player) -> str:
    return Signer(salt=SALT).sign(f"{player.game_id}:{player.pk}")


def holder_of(ticket: str) -> TicketHolder | None:
    try:
        return _verify(ticket)
    except BadSignature:
        return None


@lru_cache(maxsize=4096)
def _verify(ticket: str) -> TicketHolder:
    game_id, player_id = Signer(salt=SALT).unsign(ticket).split(":")
    return TicketHolder(UUID(game_id), int(player_id))
