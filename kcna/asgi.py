"""What `kcna serve` runs: the front, with Django behind it."""

from kcna import wsgi
from kcna.front.application import Front

application = Front(wsgi.application)
