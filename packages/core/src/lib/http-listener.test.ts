import { networkInterfaces } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "./http-listener.ts";

test("the listener holds its port on every loopback address of this machine", async () => {
  const listener = await listen(0);
  onTestFinished(() => listener.drain(0).then(listener.closeConnections));
  listener.serve((_, response) => response.end("served"));

  const { port } = new URL(listener.url);
  const interfaces = Object.values(networkInterfaces()).flat();
  const hosts = interfaces.some(({ address }) => address === "::1") ? ["127.0.0.1", "[::1]"] : ["127.0.0.1"];

  for (const host of hosts) expect(await (await fetch(`http://${host}:${port}`)).text()).toBe("served");
});
