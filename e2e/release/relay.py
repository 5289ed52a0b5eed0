"""Expose the official Python client to a test: one JSON request per line of stdin, one result per line of stdout.

The one argument is JSON: a URL, or {"command": ..., "args": [...]} for a server on stdio.
"""

import json
import sys

import anyio
from mcp import ClientSession, StdioServerParameters, stdio_client, types
from mcp.client.streamable_http import streamable_http_client


async def accept_elicitation(_context, params) -> types.ElicitResult:
    return types.ElicitResult(action="accept", content={name: True for name in params.requestedSchema["properties"]})


async def main(target: str | dict) -> None:
    transport = (
        streamable_http_client(target) if isinstance(target, str) else stdio_client(StdioServerParameters(**target))
    )

    async with transport as (read, write, *_), ClientSession(read, write, elicitation_callback=accept_elicitation) as session:
        await session.initialize()

        async for line in anyio.wrap_file(sys.stdin):
            method, *arguments = json.loads(line)
            result = await getattr(session, method)(*arguments)

            print(json.dumps(result.model_dump(mode="json", by_alias=True, exclude_unset=True)), flush=True)


anyio.run(main, json.loads(sys.argv[1]))
