// Importing this module starts a server, and asserts after each test that the page made no request and had no error.
import { openHost } from "@oriel/host/testing";
import { afterEach, expect } from "vitest";
import { waitForRender } from "./pixels.ts";
import { useMapServer } from "./server.ts";

export const environment = { server: useMapServer(), host: undefined };

afterEach(async () => {
  const { host } = environment;
  if (!host) return;

  const violations = [await host.cspViolations(), await host.requests(), await host.errors()];
  await host.close();
  environment.host = undefined;

  expect(violations).toEqual([[], [], []]);
});

export async function showMap(args, { url = environment.server.url, ...options } = {}) {
  environment.host = await openHost(url, options);

  const view = await environment.host.call("show_map", args);
  await waitForRender(view.frame);

  return { ...view, mapId: view.result.structuredContent.mapId };
}

export const getButton = (frame, name) => frame.getByRole("button", { name });
export const getScaleBar = (frame) => frame.locator(".ol-scale-line").innerHTML();
export const getLastModelContext = async () => (await environment.host.modelContext()).at(-1);
