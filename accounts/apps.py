"""The accounts app."""

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_migrate
from django.urls import register_converter
from django.utils.translation import gettext_lazy as _

from design import slots


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = _("Accounts")

    def ready(self) -> None:
        from accounts.ids import IdConverter
        from accounts.instructors import update_group
        from accounts.middleware.time_zones import remember_time_zone

        register_converter(IdConverter, "id")
        post_migrate.connect(update_group, sender=self)
        user_logged_in.connect(remember_time_zone)
        slots.fill("design.tools", "accounts/account_link.html")
        slots.fill("design.failures", "accounts/session_ended.html")
