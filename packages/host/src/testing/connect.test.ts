import { expect, onTestFinished, test } from "vitest";
import { FIXTURE_SERVER, useFixture } from "../../test/fixture.ts";
import { findChromium } from "../driver/chromium.ts";
import { connect, startServer } from "./index.ts";

const { getServer } = useFixture();

test.for([
  ["http", "modern", "2026-07-28"],
  ["http", "legacy", "2025-11-25"],
  ["stdio", "modern", "2026-07-28"],
  ["stdio", "legacy", "2025-11-25"],
])("connects over %s as a %s client", async ([transport, era, version]) => {
  const target =
    transport === "http" ? getServer().url : { command: process.execPath, args: [FIXTURE_SERVER, "--stdio"] };
  const client = await connect(target, { era });
  onTestFinished(() => client.close());

  expect(client.getNegotiatedProtocolVersion()).toBe(version);
  expect((await client.callTool({ name: "app_only" })).content).toEqual([
    { type: "text", text: "For the view" },
  ]);
});

test("a server that fails to start rejects with its stderr", async () => {
  await expect(startServer(FIXTURE_SERVER, ["--unknown"])).rejects.toThrow("Unknown option '--unknown'");
});

test("ORIEL_CHROMIUM takes precedence, and a nonexistent path is reported", () => {
  expect(findChromium({ ...process.env, ORIEL_CHROMIUM: FIXTURE_SERVER })).toBe(FIXTURE_SERVER);
  expect(() => findChromium({ ORIEL_CHROMIUM: "no-such-browser" })).toThrow(
    "ORIEL_CHROMIUM names no-such-browser",
  );
});
