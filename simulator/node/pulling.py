"""Gets a container's image onto its node, as the pull policy says (upstream: EnsureImageExists)."""

from simulator.api.go import quote
from simulator.api.image_reference import parse_image
from simulator.api.resource import Fields
from simulator.engine import reason
from simulator.node.images import Image, find_image, pull_error, qualified_name
from simulator.node.retries import (
    FIRST_BACKOFF,
    Obstacle,
    attempts_during,
    is_backing_off,
    lengthened,
    retries_since,
    take_notice,
)
from simulator.node.runtime import PodWorker
from simulator.node.state import Container, Waiting

PULL_TIME = 1.0
# A node forgets its oldest image beyond this many, as image garbage collection would have it.
IMAGE_LIMIT = 100


def ensure_image(worker: PodWorker, spec: Fields, container: Container) -> Image | None:
    """None while a pull is under way or backing off. Raises Obstacle if none can be tried."""
    name, wanted, now = spec["name"], container.image, worker.engine.now
    if container.has_image:
        return find_image(wanted)
    if container.pull_ends_at is not None:
        return _finish_pull(worker, name, container)
    if parse_image(wanted) is None:
        raise _invalid_name(name, wanted)

    policy = spec["imagePullPolicy"]
    if policy != "Always" and qualified_name(wanted) in worker.machine.images:
        worker.record("Pulled", f"Container image {quote(wanted)} already present on machine", name)
        container.has_image = True
        return find_image(wanted)
    if policy == "Never":
        message = f"Container image {quote(wanted)} is not present with pull policy of Never"
        events = [("ErrImageNeverPull", message), ("Failed", "Error: ErrImageNeverPull")]
        why = reason("kubelet.image-never-pulled", container=name, image=wanted)
        raise Obstacle(message, why, "ErrImageNeverPull", events)
    if not _is_held_back(worker, name, container):
        worker.record("Pulling", f"Pulling image {quote(wanted)}", name)
        container.pull_ends_at = now + PULL_TIME
        worker.occupy(container.pull_ends_at)
    return None


def check_pull_secrets(worker: PodWorker) -> None:
    """A missing one is only a warning, since the image may be public."""
    pod, store = worker.pod, worker.runtime.store
    names = [reference.get("name") for reference in pod.spec.get("imagePullSecrets", ())]
    if missing := [name for name in names if name and not store.get("Secret", pod.namespace, name)]:
        message = (
            f"Unable to retrieve some image pull secrets ({', '.join(missing)}); "
            "attempting to pull the image may not succeed."
        )
        worker.record("FailedToRetrieveImagePullSecret", message, warning=True)


def _finish_pull(worker: PodWorker, name: str, container: Container) -> Image | None:
    wanted, images = container.image, worker.machine.images
    container.pull_ends_at = None
    if (image := find_image(wanted)) is None:
        error = pull_error(wanted)
        worker.record("Failed", f"Failed to pull image {quote(wanted)}: {error}", name, warning=True)
        worker.record("Failed", "Error: ErrImagePull", name, warning=True)
        container.pull_backoff = lengthened(container.pull_backoff, worker.engine.now)
        _is_held_back(worker, name, container)
        return None
    if qualified_name(wanted) not in images:
        images.append(qualified_name(wanted))
        del images[:-IMAGE_LIMIT]
    took = f"{PULL_TIME:g}s ({PULL_TIME:g}s including waiting)"
    message = f"Successfully pulled image {quote(wanted)} in {took}. Image size: {image.size} bytes."
    worker.record("Pulled", message, name)
    container.has_image = True
    return image


def _is_held_back(worker: PodWorker, name: str, container: Container) -> bool:
    if (backoff := container.pull_backoff) is None:
        return False
    message = f"Back-off pulling image {quote(container.image)}"
    if take_notice(worker, backoff):
        attempts = attempts_during(backoff)
        worker.record("BackOff", message, name, repeats=attempts)
        worker.record("Failed", "Error: ImagePullBackOff", name, warning=True, repeats=attempts)
    # The first failure shows at once, since the new sandbox causes a sync. Later ones wait for a retry.
    lag = int(backoff.delay > FIRST_BACKOFF)
    retries, error = retries_since(worker, backoff), pull_error(container.image)
    if retries == lag:
        waiting = Waiting("ErrImagePull", error)
        why = reason("kubelet.pull-failed", container=name, image=container.image)
    else:
        waiting = Waiting("ImagePullBackOff", f"{message}: ErrImagePull: {error}")
        why = reason("kubelet.pull-back-off", container=name, image=container.image, seconds=backoff.delay)
    if waiting != container.waiting:
        container.waiting = waiting
        worker.report(why)
    return is_backing_off(worker, backoff)


def _invalid_name(name: str, image: str) -> Obstacle:
    problem = "invalid reference format"
    if parse_image(image.lower()):
        repository = image.partition(":")[0]
        problem += (
            f": repository name ({'' if '/' in repository else 'library/'}{repository}) must be lowercase"
        )
    problem = f"couldn't parse image name {quote(image)}: {problem}"
    message = f"Failed to apply default image tag {quote(image)}: {problem}"
    events = [("InspectFailed", message), ("Failed", "Error: InvalidImageName")]
    return Obstacle(
        message, reason("kubelet.invalid-image", container=name, image=image), "InvalidImageName", events
    )
