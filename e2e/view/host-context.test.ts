import { expect, test } from "vitest";
import { addNote, getPublishCount, serveNotes } from "../support/notes.ts";
import { callTool } from "../support/servers.ts";

async function openView(options = {}, text = "Buy milk") {
  const server = await serveNotes();
  const host = await server.openHost(options);
  const view = await host.call("add_note", { text });
  await view.frame.getByRole("listitem").first().waitFor();

  return {
    server,
    host,
    view,
    click: (name) => view.frame.getByRole("button", { name, exact: true }).click(),
    getStatus: () => view.frame.getByTestId("status").textContent(),
    getStyle: (selector, name) =>
      view.frame.locator(selector).evaluate((node, name) => getComputedStyle(node)[name], name),
  };
}

test.each([{}, { opaqueOrigin: true }, { underDeclared: true }, { noModelContext: true }])(
  "a view works with no request, violation or error, and markup stays text (%o)",
  async (quirks) => {
    const { host, view, click, getStatus } = await openView({ quirks }, "<img src=x><b>bold</b>");

    await click("Edit");

    await expect.poll(getStatus).toBe("got {}");
    expect(await view.frame.locator("h1").textContent()).toBe("<img src=x><b>bold</b>");
    expect([await host.requests(), await host.cspViolations(), await host.errors()]).toEqual([[], [], []]);
  },
);

test("theme, colours, fonts, safe areas and locale follow the host", async () => {
  const { host, view, getStyle } = await openView({ timeZone: "Pacific/Honolulu" });
  const getFormattedText = () => view.frame.getByTestId("format").textContent();

  expect(await getFormattedText()).toBe("€1,234.567 | Jan 31, 2027");
  expect(await getStyle("body", "backgroundColor")).toBe("rgba(0, 0, 0, 0)");

  await host.set({
    theme: "dark",
    locale: "de-DE",
    safeAreaInsets: { top: 20, right: 0, bottom: 0, left: 0 },
    styles: {
      variables: { "--color-text-primary": "rgb(1, 2, 3)", "--font-sans": "Chat" },
      css: { fonts: '@font-face { font-family: Chat; src: local("Arial"); }' },
    },
  });

  await expect.poll(getFormattedText).toBe("1.234,567\u00a0€ | 31.01.2027");
  expect(await getStyle("html", "colorScheme")).toBe("dark");
  expect(await getStyle("body", "color")).toBe("rgb(1, 2, 3)");
  expect(await getStyle("body", "fontFamily")).toBe("Chat");
  expect(await getStyle("main", "paddingTop")).toBe("32px");
  expect(await view.frame.evaluate(() => [...document.fonts].map((font) => font.family))).toContain("Chat");

  await host.set({ locale: "not a locale", timeZone: "Nowhere/Land" });
  await expect.poll(getFormattedText).toBe("€1,234.567 | Jan 31, 2027");
});

test("the height follows the content, on the document too, and comes back after fullscreen", async () => {
  const { view, click, getStyle } = await openView();
  const getContentHeight = () =>
    view.frame.locator("main").evaluate((main) => Math.ceil(main.getBoundingClientRect().height));
  const inlineHeight = await getContentHeight();
  await expect.poll(view.height).toBe(inlineHeight);

  await click("Grow");
  await expect.poll(view.height).toBe(inlineHeight + 300);
  await click("Fullscreen");
  await expect.poll(getContentHeight).toBeGreaterThan(inlineHeight + 300);
  await click("Grow");
  await click("Exit fullscreen");

  await expect.poll(view.height).toBe(inlineHeight);
  expect(await getStyle("html", "height")).toBe(`${inlineHeight}px`);
});

test("the host's maxHeight is respected, and a host without fullscreen hides the button", async () => {
  const { view, click } = await openView({ quirks: { maxHeight: 300, noFullscreen: true } });

  await click("Grow");

  await expect.poll(view.height).toBe(300);
  expect(await view.frame.getByRole("button", { name: "Fullscreen" }).count()).toBe(0);
});

test("a message is sent on a click and never without one", async () => {
  const { host, view, click } = await openView();

  // Playwright's calls count as user activation, so wait until that expires.
  const unprompted = await view.frame.evaluate(async () => {
    while (navigator.userActivation.isActive) await new Promise((resolve) => setTimeout(resolve, 100));
    return window.askUnprompted().catch((error) => error.message);
  });
  await click("Ask");

  expect(unprompted).toMatch(/only on their click/);
  await expect.poll(host.messages).toEqual(["Explain this note."]);
});

test.each([
  ["https://example.com/a", ["https://example.com/a"]],
  ["javascript:alert(1)", []],
])("a link to %s opens only if it is a web address", async (url, opened) => {
  const { host, click, getStatus } = await openView({}, url);

  await click("Open");

  await expect.poll(getStatus).toBe(`got ${opened.length > 0}`);
  expect(await host.links()).toEqual(opened);
});

test.each([false, true])(
  "a download reports whether the host accepted it (noDownloads: %s)",
  async (noDownloads) => {
    const { host, click, getStatus } = await openView({ quirks: { noDownloads } });

    await click("Download");

    await expect.poll(getStatus).toBe(`got ${!noDownloads}`);
    expect(await host.downloads()).toHaveLength(noDownloads ? 0 : 1);
  },
);

test("a call reports its progress, and a failed call gives the server's message", async () => {
  const { host, click, getStatus } = await openView();

  await click("Work");
  await expect.poll(async () => (await host.logs()).at(-1)?.data).toBe(1000);
  await expect.poll(getStatus).toBe("got {}");

  await click("Miss");
  await expect.poll(getStatus).toMatch(/^ID "note_0" not found/);
});

test("a render error in the component is shown and logged", async () => {
  const { host, view, click } = await openView();

  await click("Break");

  expect(await view.frame.getByRole("alert").innerText()).toContain("a render error");
  await expect.poll(host.logs).toMatchObject([{ level: "error", data: "a render error" }]);
});

test("teardown runs the view's onTeardown callback and saves its state", async () => {
  const { host, view, click } = await openView();

  await click("Clicked 0");
  await view.teardown();

  expect(await host.logs()).toMatchObject([{ data: "tearing down" }]);
  expect(JSON.stringify(await host.rpcLog())).toContain('"clicks":1');
  expect((await host.modelContext()).at(-1)).toBe("Buy milk, clicked 1 times");
});

test("the pager pages through the server's rows", async () => {
  const server = await serveNotes();
  const client = await server.connect();
  for (const text of "abcd") await addNote(client, text);

  const { frame } = await (await server.openHost()).call("add_note", { text: "e" });
  const getRows = () => frame.getByRole("listitem").allTextContents();

  await expect.poll(getRows).toEqual(["a", "b", "c"]);
  await frame.getByRole("button", { name: "Next page" }).click();
  await expect.poll(getRows).toEqual(["d", "e"]);
  expect(await frame.getByRole("navigation").innerText()).toContain("4–5 of 5");
});

test("a gated action is shown, then committed by keyboard, and its ticket reaches no console", async () => {
  const { server, host, view, click, getStatus } = await openView();

  const output = [];
  host.page.on(
    "console",
    (message) => message.location().url.startsWith("about:") && output.push(message.text()),
  );

  await click("Publish");
  await view.frame.getByText("€1,234.50").waitFor();
  expect(await view.axe()).toEqual([]);

  await host.page.keyboard.press("Enter");
  await host.page.keyboard.press("Escape");
  await view.frame.getByRole("dialog").waitFor({ state: "detached" });
  expect(getPublishCount(server)).toBe(0);

  await click("Publish");
  await view.frame.getByRole("button", { name: "Publish now" }).waitFor();
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await host.page.keyboard.press(key);

  await expect.poll(getStatus).toBe(`published ${view.result.structuredContent.id}, effect done`);
  expect(getPublishCount(server)).toBe(1);
  expect(output).toEqual([]);
});

test("a stale confirmation shows a conflict error", async () => {
  const { server, view, click } = await openView();

  await click("Publish");
  await view.frame.getByRole("button", { name: "Publish now" }).waitFor();
  await callTool(await server.connect(), "edit_note", {
    id: view.result.structuredContent.id,
    text: "Changed",
  });
  await click("Publish now");

  expect(await view.frame.getByRole("alert").innerText()).toMatch(/has changed since/);
});

test("if the host drops the ticket, the view explains why the action cannot be confirmed", async () => {
  const { view, click } = await openView({ quirks: { dropReplyMeta: true } });

  await click("Publish");

  expect(await view.frame.getByRole("alert").innerText()).toMatch(
    /Nothing was changed.*does not pass confirmations/,
  );
});
