"""Labs, as the content app knows them."""

from content import registry
from content.registry import PackFormat
from labs import pack_files
from labs.models import Lab
from labs.proving import lab_problems
from labs.standards import LabStandards

registry.register(
    Lab,
    pack_format=PackFormat[Lab](
        patterns=(pack_files.FILES,),
        read=pack_files.read_labs,
        write=pack_files.write_labs,
        problems=lab_problems,
        standards=LabStandards,
    ),
)
