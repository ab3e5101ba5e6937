"""The last resort: a bug of ours is reported, and costs the learner neither cluster nor text."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ObjectDoesNotExist
from django.core.signals import got_request_exception
from django.db import DatabaseError
from django.utils.translation import gettext as _

from accounts.refusals import Refusal

logger = logging.getLogger(__name__)


class Mishap(Refusal):
    status = 500


@contextmanager
def guarded() -> Iterator[None]:
    """Turns a bug into a Mishap. Django's signal for it still reaches error trackers, and fails a test."""
    try:
        yield
    except (Refusal, ObjectDoesNotExist, DatabaseError):
        raise
    except Exception as error:
        logger.exception("The sandbox failed")
        got_request_exception.send(sender=None, request=None)
        message = _("The sandbox ran into a bug of its own. Nothing is lost. If it recurs, undo or reset.")
        raise Mishap(message) from error
