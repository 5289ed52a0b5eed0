import { spawn } from "node:child_process";
import { once } from "node:events";
import { launchChromium } from "@oriel/host/testing";
import { expect, onTestFinished } from "vitest";
import { CLI } from "./projects.ts";
import { closeAfterTest } from "./servers.ts";

/** Runs `oriel dev` with `args` in its own process group, as a terminal would, and opens its workbench. */
export async function runDev(
  cwd,
  args,
  { command = [process.execPath, CLI, "dev"], env = process.env } = {},
) {
  const child = spawn(command[0], [...command.slice(1), ...args], { cwd, env, detached: true });
  const closed = once(child, "close");
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await closed;
  });

  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await expect.poll(() => output).toContain("The workbench is at");

  const url = /workbench is at (\S+)/.exec(output)[1];
  const page = await (
    await closeAfterTest(launchChromium())
  ).newPage({ viewport: { width: 1400, height: 1000 } });
  await page.goto(url);

  return {
    url,
    page,
    child,
    closed,
    getOutput: () => output,
    click: (name) => page.getByRole("button", { name }).click(),
    view: page.locator("iframe:visible").last().contentFrame().frameLocator("iframe"),
  };
}
