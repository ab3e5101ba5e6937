from django.apps import AppConfig, apps
from django.db.models import AutoField, BigAutoField, ForeignKey
from django.db.models.signals import post_migrate, pre_migrate

from kcna.backups.upgrading import copy_before_migrating
from kcna.lookups import StorableKey, StorableKeys


class KcnaConfig(AppConfig):
    name = "kcna"

    def ready(self) -> None:
        from kcna.deleted_keys import reserve_deleted_keys

        # The signal is sent once for each app that has models, so any one of them will do.
        pre_migrate.connect(copy_before_migrating, sender=apps.get_app_config("accounts"))
        post_migrate.connect(reserve_deleted_keys, sender=apps.get_app_config("accounts"))
        ForeignKey.register_lookup(StorableKey)
        AutoField.register_lookup(StorableKeys)
        BigAutoField.register_lookup(StorableKeys)
