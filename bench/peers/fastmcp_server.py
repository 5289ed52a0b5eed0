"""The tools of twelve/src/orders.ts on FastMCP. Arguments: the view's file, then the kinds of order."""

import os
import socket
import sys
import threading
import time
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import uvicorn
from fastmcp import FastMCP
from fastmcp.server.apps import AppConfig
from fastmcp.tools import ToolResult
from pydantic import BaseModel, Field

URI = "ui://twelve/orders.html"
HTML = Path(sys.argv[1]).read_text(encoding="utf-8")

Status = Literal["open", "shipped"]


class Period(BaseModel):
    start: date = Field(alias="from")
    to: date


class Order(BaseModel):
    id: str
    customer: str
    status: Status
    amount: float
    tags: list[str]


class Orders(BaseModel):
    total: float
    orders: list[Order]


# Async, because FastMCP runs a synchronous function in a thread.
async def find_orders(
    customer: Annotated[str, Field(min_length=1, description="The customer's name")],
    limit: Annotated[int, Field(ge=1, le=100, description="The most orders to return")] = 20,
    status: Annotated[Status | None, Field(description="Only orders in this state")] = None,
    placed: Period | None = None,
    tags: list[str] | None = None,
) -> ToolResult:
    orders = [
        {"id": f"order-{index}", "customer": customer, "status": "open", "amount": 12.5 * index, "tags": ["web"]}
        for index in range(limit)
    ]

    return ToolResult(f"Found {limit} orders.", structured_content={"total": limit, "orders": orders})


async def read_view() -> str:
    return HTML


def report_cpu() -> None:
    """Print the CPU time in microseconds for each line of stdin, and exit at EOF."""
    for _ in sys.stdin:
        print(time.process_time_ns() // 1000, flush=True)

    os._exit(0)


# Dereferencing would be repeated for each tools/list request.
server = FastMCP("twelve", dereference_schemas=False)
server.resource(URI)(read_view)

for index, kind in enumerate(sys.argv[2:]):
    server.tool(
        find_orders,
        name=f"find_{kind}",
        description=f"Find {kind} orders.",
        output_schema=Orders.model_json_schema(),
        annotations={"readOnlyHint": True},
        app=AppConfig(resource_uri=URI) if index == 0 else None,
    )

listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{listener.getsockname()[1]}/mcp", flush=True)
threading.Thread(target=report_cpu, daemon=True).start()

# A stateful session avoids creating a transport and its tasks for each request.
app = server.http_app(json_response=True, stateless_http=False)
config = uvicorn.Config(app, loop="uvloop", http="httptools", log_level="warning", timeout_keep_alive=600)
uvicorn.Server(config).run([listener])
