"""What the pages of import and export share."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def has_permission(request: HttpRequest, action: str, model: Any) -> bool:
    return request.user.has_perm(f"{model._meta.app_label}.{action}_{model._meta.model_name}")


def admin_page(request: HttpRequest, template: str, title: object, **context: Any) -> HttpResponse:
    return render(
        request, f"exchange/{template}.html", {**admin.site.each_context(request), "title": title, **context}
    )
