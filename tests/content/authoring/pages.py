"""Uses the admin's pages as a browser would."""

from django.contrib.auth import get_user
from django.contrib.messages import get_messages
from django.test import RequestFactory
from django.urls import resolve

from tests.lessons.factories import form_data


def address(item, view="change"):
    return f"{list_address(type(item))}{item.pk}/{view}/"


def list_address(model):
    return f"/admin/{model._meta.app_label}/{model._meta.model_name}/"


def unrendered(client, url):
    """The response to a GET, before its template is rendered, which is most of an admin page's time."""
    request = RequestFactory().get(url)
    request.user, request.resolver_match = get_user(client), resolve(request.path)
    return request.resolver_match.func(request, **request.resolver_match.kwargs)


def opened(client, item, query=""):
    return form_data(unrendered(client, address(item) + query))


def edit(client, item, **changes):
    return client.post(address(item), opened(client, item) | changes)


def act(client, action, items, **data):
    data |= {"action": action, "_selected_action": [item.pk for item in items]}
    return client.post(list_address(type(items[0])), data)


def errors_of(response):
    return response.context["adminform"].form.errors


def told(response):
    """The messages that are waiting for the next page."""
    return "\n".join(map(str, get_messages(response.wsgi_request)))
