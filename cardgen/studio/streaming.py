"""A task's progress and result, sent to the page for as long as it listens."""

import asyncio
import json
from collections.abc import AsyncIterator
from functools import partial

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from cardgen.studio.session import Session
from cardgen.studio.tasks import Task, running


def streamed(task: Task, session: Session, request: Request) -> Response:
    """A line of JSON for each step, and last of all the result."""

    async def lines() -> AsyncIterator[str]:
        with running(task) as pipe:
            try:
                kind = "progress"
                while kind == "progress":
                    if session.closing.is_set() or await request.is_disconnected():
                        return
                    if not pipe.poll():
                        await asyncio.sleep(0.03)
                        continue
                    kind, value = pipe.recv()
                    if kind == "result":
                        value = await session.run(partial(task.finish, value))
                    yield json.dumps(value) + "\n"
            except (EOFError, BrokenPipeError):
                yield json.dumps({"error": "the work stopped unexpectedly"}) + "\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson")
