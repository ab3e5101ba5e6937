from tests.content.authoring.conftest import instructor

__all__ = ["instructor"]
