from tests.lessons.authoring.conftest import instructor

__all__ = ["instructor"]
