"""The WSGI application."""

import os

from django.core.wsgi import get_wsgi_application
from django.urls import reverse

from kcna import tuning
from simulator import preload

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kcna.settings")
application = get_wsgi_application()
# Loads every view and the simulator now, rather than during a learner's first request.
reverse("home")
preload()
tuning.tune_collector()
tuning.tune_threads()
