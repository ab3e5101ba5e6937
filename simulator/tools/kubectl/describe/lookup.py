"""What a description reads besides the object itself."""

from simulator.api.client import Client
from simulator.api.errors import ApiError
from simulator.api.pods import claim_names
from simulator.api.resource import Resource


class Lookup:
    """It lasts for one command, which may describe many objects."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self.get, self.engine = client.get, client.engine
        self.now, self.timestamp = client.now, client.timestamp
        self._claim_users: dict[str, dict[str, list[str]]] = {}

    def related(
        self, kind_id: str, namespace: str, *, labels: str = "", fields: str = ""
    ) -> list[Resource] | None:
        """None if the user may not list them: the description then does without."""
        try:
            return self._client.list(self._client.kinds[kind_id], namespace, labels=labels, fields=fields)
        except ApiError:
            return None

    def pods_using(self, claim: Resource) -> list[str]:
        """Their names. No selector finds them, so a namespace's Pods are listed once for all claims."""
        if (users := self._claim_users.get(claim.namespace)) is None:
            users = self._claim_users[claim.namespace] = {}
            for pod in self.related("Pod", claim.namespace) or ():
                for name in set(claim_names(pod)):
                    users.setdefault(name, []).append(pod.name)
        return users.get(claim.name, [])
