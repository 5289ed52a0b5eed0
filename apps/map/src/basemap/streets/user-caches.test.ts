import { expect, onTestFinished, test } from "vitest";
import { startServices } from "../../../test/services.ts";
import { getBaseTiles } from "../base-tiles.ts";

// In process, because the caches are per process and a server without sign-in has one user.
test("cached and in-flight tiles are not shared between users", async () => {
  const services = await startServices();
  onTestFinished(() => services.stop());

  const flags = { online: true, "tiles-url": `${services.origin}/planet/week1/{z}/{x}/{y}.pbf` };
  const requestTile = (user) =>
    getBaseTiles([[14, 8612, 5660]], { user, flags, signal: new AbortController().signal });

  await Promise.all(["ada", "ada", "bo"].map(requestTile));
  expect(services.requests).toHaveLength(2);

  await requestTile("ada");
  expect(services.requests).toHaveLength(2);

  await requestTile("cy");
  expect(services.requests).toHaveLength(3);
});
