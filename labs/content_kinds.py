"""Labs, as the content app knows them."""

from content import registry
from content.packs.formats import PackFormat, register_format
from labs import pack_files
from labs.models import Lab
from labs.proving import lab_problems
from labs.standards import LabStandards

registry.register(Lab)
register_format(
    Lab,
    PackFormat[Lab](
        patterns=(pack_files.FILES,),
        read=pack_files.read_labs,
        write=pack_files.write_labs,
        problems=lab_problems,
        standards=LabStandards,
    ),
)
