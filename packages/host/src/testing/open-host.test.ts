import { expect, test } from "vitest";
import { useFixture } from "../../test/fixture.ts";

const { openHost, getServer } = useFixture();

const getNotifications = (view) => view.frame.evaluate(() => notifications);
const getNotificationKinds = async (view) => (await getNotifications(view)).map(([kind]) => kind);
const getHostContext = (view) => view.frame.evaluate(() => app.getHostContext());
const callAppMethod = (view, method, params) =>
  view.frame.evaluate(
    ([method, params]) => app[method](params).catch((error) => ({ error: error.message })),
    [method, params],
  );

test("a view gets its input, then its result, and both again after a reload", async () => {
  const host = await openHost();
  const view = await host.call("greet", { name: "Ada" });
  const expected = [
    ["input", { name: "Ada" }],
    ["result", view.result],
  ];

  expect(view.result.structuredContent).toEqual({ name: "Ada" });
  await expect.poll(() => getNotifications(view)).toEqual(expected);

  await view.frame.evaluate(() => notifications.push(["before reload"]));
  await view.reload();
  await expect.poll(() => getNotifications(view)).toEqual(expected);

  expect(await view.frame.evaluate(() => document.compatMode)).toBe("CSS1Compat");
  expect(await view.axe()).toEqual([]);
  expect(await host.errors()).toEqual([]);
  expect(await host.cspViolations()).toEqual([]);
  expect(await host.requests()).toEqual([]);
});

test("a mounted view receives only what the test sends", async () => {
  const host = await openHost();
  const view = await host.mount("greet");

  await view.sendPartialInput({ name: "A" });
  await view.sendInput({ name: "Ada" });
  await view.cancel("Stopped");

  await expect
    .poll(() => getNotifications(view))
    .toEqual([
      ["partial", { name: "A" }],
      ["input", { name: "Ada" }],
      ["cancelled", "Stopped"],
    ]);

  await view.sendResult({ content: [{ type: "text", text: "Late" }] });
  await view.frame.getByText("Late").waitFor();
});

test("a call can reuse a frame, and a tool without a view mounts none", async () => {
  const host = await openHost();
  const first = await host.call("greet", { name: "Ada" });
  const second = await host.call("greet", { name: "Grace" }, { reuse: first });
  const plain = await host.call("model_only");

  await first.frame.getByText("Hello, Grace").waitFor();
  expect(second.frame).toBe(first.frame);
  expect(plain.result.content).toEqual([{ type: "text", text: "For the model" }]);
  expect(() => plain.frame).toThrow("model_only has no view.");
  expect(await host.page.locator("iframe").count()).toBe(1);
});

test("visibility is enforced for the model and for views", async () => {
  const host = await openHost();
  const view = await host.call("greet", { name: "Ada" });

  await expect(host.call("app_only")).rejects.toThrow("app_only is not visible to the model.");
  expect(await callAppMethod(view, "callServerTool", { name: "model_only" })).toEqual({
    error: expect.stringContaining("model_only is not visible to a view."),
  });
  expect(await callAppMethod(view, "callServerTool", { name: "app_only" })).toMatchObject({
    content: [{ text: "For the view" }],
  });

  const sent = (await host.rpcLog()).filter(
    ({ to, message }) => to === "server" && message.method === "tools/call",
  );
  expect(sent.map(({ message }) => message.params.name)).toEqual(["greet", "app_only"]);
});

test("a ticket reaches the view but never the log", async () => {
  const host = await openHost();
  const view = await host.call("greet", { name: "Ada" });
  const call = { name: "app_only", arguments: { ticket: "secret-ticket" } };

  expect((await callAppMethod(view, "callServerTool", call))._meta["oriel/ticket"]).toBe("secret-ticket");
  expect(await host.toolCalls()).toEqual([call]);

  const log = JSON.stringify(await host.rpcLog());
  expect(log).not.toContain("secret-ticket");
  expect(log.match(/\[redacted\]/g)).toHaveLength(4);
});

test("progress reaches a view, and its cancellation reaches the server", async () => {
  const host = await openHost();
  const view = await host.call("greet", { name: "Ada" });

  const progress = await view.frame.evaluate(
    () =>
      new Promise((resolve) => {
        const controller = new AbortController();
        const onprogress = (progress) => {
          controller.abort();
          resolve(progress);
        };

        app.callServerTool({ name: "wait" }, { signal: controller.signal, onprogress }).catch(() => {});
      }),
  );

  expect(progress).toEqual({ progress: 1, total: 4, message: "Counting" });
  await expect.poll(() => getServer().stderr()).toContain("wait was cancelled");
});

test("messages, context, logs, web links and downloads are recorded", async () => {
  const host = await openHost();
  const view = await host.call("greet", { name: "Ada" });
  const resource = { uri: "file:///top%205%.csv", mimeType: "text/csv", text: "a,b" };

  await callAppMethod(view, "sendMessage", { role: "user", content: [{ type: "text", text: "Why?" }] });
  await callAppMethod(view, "updateModelContext", { content: [{ type: "text", text: "Row 3" }] });
  await callAppMethod(view, "downloadFile", { contents: [{ type: "resource", resource }] });
  await callAppMethod(view, "openLink", { url: "https://example.com/" });
  expect(await callAppMethod(view, "openLink", { url: "file:///notes.txt" })).toEqual({ isError: true });
  await view.teardown();

  expect(await host.messages()).toEqual(["Why?"]);
  expect(await host.modelContext()).toEqual(["Row 3"]);
  expect(await host.links()).toEqual(["https://example.com/"]);
  expect(await host.downloads()).toEqual([{ name: "top 5%.csv", mimeType: "text/csv", text: "a,b" }]);
  expect(await host.logs()).toEqual([{ level: "info", data: "torn down" }]);
  expect(await host.page.locator("iframe").count()).toBe(0);
});

test("host context follows the settings", async () => {
  const host = await openHost({ locale: "de-DE" });
  const view = await host.call("greet", { name: "Ada" });
  const safeAreaInsets = { top: 20, right: 0, bottom: 30, left: 0 };

  expect(await getHostContext(view)).toMatchObject({
    theme: "light",
    locale: "de-DE",
    timeZone: "UTC",
    toolInfo: { tool: { name: "greet" } },
    containerDimensions: { width: 720, maxHeight: 720 },
  });

  await host.set({ theme: "dark", width: 360, safeAreaInsets });
  await expect
    .poll(() => getHostContext(view))
    .toMatchObject({ theme: "dark", locale: "de-DE", safeAreaInsets, containerDimensions: { width: 360 } });
  expect(await view.axe()).toEqual([]);
});

test("a view gets only display modes that it declared, and one view at a time", async () => {
  const host = await openHost();
  const first = await host.call("greet", { name: "Ada" });
  const second = await host.call("greet", { name: "Grace" });

  expect(await callAppMethod(first, "requestDisplayMode", { mode: "pip" })).toEqual({ mode: "inline" });
  expect(await callAppMethod(first, "requestDisplayMode", { mode: "fullscreen" })).toEqual({
    mode: "fullscreen",
  });
  expect((await getHostContext(first)).containerDimensions).toEqual({ width: 720, height: 800 });

  await host.set({ displayMode: "fullscreen" });
  expect([await first.displayMode(), await second.displayMode()]).toEqual(["inline", "fullscreen"]);
});

test("the frame follows the reported height, up to the limit", async () => {
  const host = await openHost({ quirks: { maxHeight: 400 } });
  const view = await host.call("greet", { name: "Ada" });

  for (const height of [300, 900]) {
    await view.frame.addStyleTag({ content: `body { margin: 0; height: ${height}px } p { margin: 0 }` });

    await expect.poll(() => view.height()).toBe(height);
    await expect.poll(() => view.frame.evaluate(() => innerHeight)).toBe(Math.min(height, 400));
  }
});

test("views share an origin, and keep their own state across a reload", async () => {
  const host = await openHost();
  const first = await host.call("greet", { name: "Ada" });
  const second = await host.call("greet", { name: "Grace" });

  await first.frame.evaluate(() => {
    window.channel = new BroadcastChannel("test");
    window.channel.onmessage = ({ data }) => notifications.push([data]);
  });
  await second.frame.evaluate(() => new BroadcastChannel("test").postMessage("broadcast"));
  await expect.poll(() => getNotificationKinds(first)).toContain("broadcast");

  await callAppMethod(first, "setViewState", { page: 2 });
  await Promise.all([first.reload(), second.reload()]);
  expect((await getHostContext(first)).viewState).toEqual({ page: 2 });
  expect((await getHostContext(second)).viewState).toBeNull();
});

test("uncaught errors, console errors and accessibility violations in a view are reported", async () => {
  const host = await openHost();
  const view = await host.call("greet", { name: "Ada" });

  await view.frame.addScriptTag({ content: `console.error("Logged"); throw new Error("Thrown")` });
  await view.frame.evaluate(() => document.body.append(document.createElement("button")));

  await expect.poll(() => host.errors()).toEqual(["Logged", "Thrown"]);
  expect((await view.axe()).map(({ id }) => id)).toContain("button-name");
});

test.for([
  [true, ["content"]],
  ["structuredContent", ["_meta", "content"]],
  ["_meta", ["content", "structuredContent"]],
])("dropResult: %s", async ([dropResult, expectedKeys]) => {
  const host = await openHost({ quirks: { dropResult } });
  const view = await host.call("greet", { name: "Ada" });

  await view.frame.getByText("Hello, Ada").waitFor();
  expect(Object.keys((await getNotifications(view))[1][1]).sort()).toEqual(expectedKeys);
  expect(view.result).toMatchObject({ structuredContent: { name: "Ada" }, _meta: { stamp: 1 } });
});

test("quirks disable host features", async () => {
  const names = ["dropReplyMeta", "noReplay", "noViewState", "noToolInfo", "noDownloads", "noModelContext"];
  const quirks = Object.fromEntries([...names, "opaqueOrigin", "noFullscreen"].map((name) => [name, true]));
  const host = await openHost({ quirks });
  const view = await host.call("greet", { name: "Ada" });

  await expect.poll(() => getNotificationKinds(view)).toEqual(["input", "result"]);
  await view.reload();

  expect(await callAppMethod(view, "callServerTool", { name: "app_only" })).not.toHaveProperty("_meta");
  expect(await callAppMethod(view, "setViewState", {})).toHaveProperty("error");
  expect(await callAppMethod(view, "downloadFile", { contents: [] })).toHaveProperty("error");
  expect(await callAppMethod(view, "updateModelContext", {})).toHaveProperty("error");
  expect(await callAppMethod(view, "requestDisplayMode", { mode: "fullscreen" })).toEqual({ mode: "inline" });
  expect(await getHostContext(view)).not.toHaveProperty("toolInfo");
  expect(await view.frame.evaluate(() => origin)).toBe("null");
  expect(await getNotifications(view)).toEqual([]);
});

test("an under-declared host still serves calls", async () => {
  const host = await openHost({ quirks: { underDeclared: true } });
  const view = await host.call("greet", { name: "Ada" });

  expect(await view.frame.evaluate(() => app.getHostCapabilities())).toEqual({});
  expect(await callAppMethod(view, "callServerTool", { name: "app_only" })).toHaveProperty("content");
});
