"""All that a ruleset describes at one moment, its secrets included."""

from functools import cached_property

from cardgen.model.game import Card
from cardgen.play.breaches import Breach
from cardgen.play.plain.observations import Zone
from cardgen.play.python.described import CardAt, DescribedCounter, DescribedZone
from cardgen.play.python.ruleset import Ruleset, is_described

_AUDIENCES = ("everyone", "owner", "others", "nobody")


class DescribedTable:
    """`cards` has those of each of the `zones`, which must be the same as in any `earlier` one."""

    zones: tuple[Zone, ...]
    _indexes: dict[tuple[str, int | None], int]

    def __init__(self, ruleset: Ruleset, earlier: "DescribedTable | None" = None) -> None:
        self.ruleset = ruleset
        described = list(ruleset.describe_zones())
        self.cards: list[tuple[Card, ...]] = [tuple(zone.cards) for zone in described]
        self._layout = [(zone.name, zone.owner, zone.seen_by) for zone in described]
        if earlier is None:
            self.zones = tuple(map(self._zone, described))
            self._indexes = {(zone.name, zone.owner): at for at, zone in enumerate(self.zones)}
            if len(self._indexes) < len(self.zones):
                raise Breach("describe_zones gives two zones with the same name and owner")
        elif self._layout == earlier._layout:
            self.zones, self._indexes = earlier.zones, earlier._indexes
        else:
            raise Breach("describe_zones must always give the same zones, seen by the same seats")

    def _zone(self, zone: DescribedZone) -> Zone:
        self.check_audience(zone.name, zone.owner, zone.seen_by)
        return Zone(
            zone.name,
            zone.owner,
            zone.seen_by,
            in_play=zone.in_play,
            is_stack=zone.is_stack,
            is_temporary=zone.is_temporary,
        )

    def check_audience(self, name: str, owner: int | None, seen_by: str) -> None:
        if seen_by not in _AUDIENCES:
            raise Breach(f'"{name}" is seen by "{seen_by}", and not one of {", ".join(_AUDIENCES)}')
        if owner is None and seen_by in ("owner", "others"):
            raise Breach(f'"{name}" is seen by "{seen_by}", but has no owner')
        if owner is not None and owner not in range(self.ruleset.players):
            raise Breach(f'"{name}" belongs to {owner!r}, which is no seat; seats count from 0')

    @cached_property
    def counters(self) -> list[DescribedCounter]:
        """They are asked for only when they are read, so read them before the game goes on."""
        counters = (
            list(self.ruleset.describe_counters()) if is_described(type(self.ruleset)) else []
        )
        if not all(isinstance(counter, DescribedCounter) for counter in counters):
            raise Breach("describe_counters must give a DescribedCounter for each counter")
        return counters

    def zone_of(self, place: CardAt) -> int:
        zone = self._indexes.get((place.zone, place.owner))
        if zone is None:
            raise Breach(f"describe_zones gives no zone with the name and owner of {place}")
        if not 0 <= place.position < len(self.cards[zone]):
            raise Breach(f"there is no {place}, as that zone holds {len(self.cards[zone])}")
        return zone
