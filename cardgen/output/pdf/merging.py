"""Taking the resources of pages that were painted apart into one PDF's."""

from cardgen.output.pdf.document import blur_shadows
from cardgen.output.pdf.fonts import EmbeddedFont, GlyphsUsed
from cardgen.output.pdf.images import WHOLE, EmbeddedImage
from cardgen.output.pdf.resources import Resource, Resources
from cardgen.output.pdf.shadows import EmbeddedShadow

# By name. These can go from one process to another, as fonts and frames cannot.
Packed = dict[str, Resource | GlyphsUsed]


def packed(resources: Resources) -> Packed:
    def pack(resource: Resource) -> Resource | GlyphsUsed:
        if isinstance(resource, EmbeddedFont):
            return resource.used
        return resource.blurred if isinstance(resource, EmbeddedShadow) else resource

    blur_shadows(resources)
    return {name: pack(resource) for name, resource in resources.named.items()}


class Merger:
    """What results depends only on the order in which batches are taken."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        images = (each for each in resources.named.values() if isinstance(each, EmbeddedImage))
        self._images = {image.key: image for image in images}

    def learn_fonts(self, other: Resources) -> None:
        for font in other.fonts:
            self._resources.font(font.font)

    def knows_the_fonts(self, batch: Packed) -> bool:
        known = {font.used.font for font in self._resources.fonts}
        return all(each.font in known for each in batch.values() if isinstance(each, GlyphsUsed))

    def take(self, batch: Packed) -> None:
        resources = self._resources
        # Of two files with the same font, the first stands for both.
        fonts = {font.used.font: font for font in reversed(resources.fonts)}
        for name, resource in batch.items():
            if isinstance(resource, GlyphsUsed):
                resource = fonts[resource.font].taking_on(resource)
            elif isinstance(resource, EmbeddedImage):
                theirs, resource = resource, self._images.setdefault(resource.key, resource)
                resource.note_use(theirs.largest, theirs.shown or WHOLE)
            resources.aliases[name] = resources.name_of(name[0], resource)
