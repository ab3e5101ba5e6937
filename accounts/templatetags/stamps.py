"""Built into every template, so that no form can go without its stamp, in Django's admin either."""

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.stamps import STAMP_FIELD, new_stamp

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> SafeString:
    """Django's field, and the stamp that names the page's user and tells a repeat from a new request."""
    request = getattr(context, "request", None) or context.get("request")
    user_id = getattr(getattr(request, "user", None), "pk", None)
    return format_html(
        '{}<input type="hidden" name="{}" value="{}">',
        CsrfTokenNode().render(context),
        STAMP_FIELD,
        new_stamp(str(user_id or "")),
    )
