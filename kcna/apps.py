from django.apps import AppConfig, apps
from django.db.models.signals import post_migrate, pre_migrate

from design import slots
from kcna.backups.upgrading import copy_before_migrating


class KcnaConfig(AppConfig):
    name = "kcna"

    def ready(self) -> None:
        from kcna.deleted_keys import reserve_deleted_keys

        # The signal is sent once for each app that has models, so any one of them will do.
        pre_migrate.connect(copy_before_migrating, sender=apps.get_app_config("accounts"))
        post_migrate.connect(reserve_deleted_keys, sender=apps.get_app_config("accounts"))
        slots.fill("design.menu", "kcna/menu.html")
