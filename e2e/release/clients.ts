import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import { connect } from "@oriel/host/testing";
import { onTestFinished } from "vitest";
import { closeAfterTest } from "../support/servers.ts";

/** Connects the official TypeScript client with the Python one's capabilities: 2025 protocol, elicitation, no views. */
export async function connectTypeScriptClient(target) {
  const prompts = () => ({ action: "accept", content: { confirm: true } });
  const client = await closeAfterTest(connect(target, { era: "legacy", ui: false, prompts }));

  return {
    listTools: () => client.listTools(),
    readResource: (uri) => client.readResource({ uri }),
    callTool: (name, args) => client.callTool({ name, arguments: args }),
  };
}

/** Connects the official Python client to `target`, using the interpreter in `ORIEL_PYTHON`. */
export function connectPythonClient(target) {
  const relay = path.join(import.meta.dirname, "relay.py");
  const child = spawn(process.env.ORIEL_PYTHON ?? "python3", ["-X", "utf8", relay, JSON.stringify(target)], {
    stdio: ["pipe", "pipe", "inherit"],
  });

  const closed = once(child, "close");
  const responses = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  onTestFinished(async () => {
    child.stdin.end();
    await closed;
  });

  async function sendRequest(...request) {
    child.stdin.write(`${JSON.stringify(request)}\n`);

    const { value, done } = await responses.next();
    if (done) throw new Error(`The Python client exited during ${JSON.stringify(request)}.`);

    return JSON.parse(value);
  }

  return {
    listTools: () => sendRequest("list_tools"),
    readResource: (uri) => sendRequest("read_resource", uri),
    callTool: (name, args) => sendRequest("call_tool", name, args),
  };
}
