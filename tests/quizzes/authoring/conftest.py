from tests.content.authoring.conftest import instructor
from tests.content.conftest import files

__all__ = ["files", "instructor"]
