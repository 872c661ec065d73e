from cardgen.studio.routing import route
from cardgen.studio.session import Session


@route("POST", "csv-copy", changes_files=True)
def csv_copy(session: Session, deck: str) -> dict[str, str]:
    """A game's deck is pointed at its copy. A bare workbook's copy is opened in its place."""
    from cardgen.studio.workspace.csv_copy import copy_beside, point_at_a_copy

    workspace = session.workspace
    workspace.snapshot.deck(deck)
    if not workspace.snapshot.game.is_bare:
        return {"file": point_at_a_copy(workspace, deck)}
    path, reading = copy_beside(workspace)
    session.open(path, workspace.parameters, reading)
    return {"file": path.name}
