"""Reports a bug and answers with a message, so that the learner keeps their cluster and text."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ObjectDoesNotExist
from django.core.signals import got_request_exception
from django.db import DatabaseError
from django.utils.translation import gettext as _

from accounts.refusals import Refusal

logger = logging.getLogger(__name__)


class InternalError(Refusal):
    status = 500


@contextmanager
def reporting_bugs() -> Iterator[None]:
    """Turn an unexpected exception into InternalError. Django's signal still tells error trackers."""
    try:
        yield
    except (Refusal, ObjectDoesNotExist, DatabaseError):
        raise
    except Exception as error:
        logger.exception("The sandbox failed")
        got_request_exception.send(sender=None, request=None)
        message = _("The sandbox ran into a bug of its own. Nothing is lost. If it recurs, undo or reset.")
        raise InternalError(message) from error
