"""The ASGI application that `kcna serve` runs: `kcna.front`, wrapping Django's WSGI application."""

from kcna import wsgi
from kcna.front.application import Front

application = Front(wsgi.application)
