import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { runDev } from "../support/dev.ts";
import { KIT_MAIN } from "../support/kit.ts";
import { addNote, NOTES_MAIN, serveNotes } from "../support/notes.ts";
import { createPasskeyUser } from "../support/passkey-user.ts";
import { createStdioParams, createTempDirectory } from "../support/servers.ts";

test("oriel dev --connect opens a stdio server, whose approval uses elicitation in a text-only host", async () => {
  const { command, args } = createStdioParams(KIT_MAIN);
  const { page, click } = await runDev(createTempDirectory(), [
    "--connect",
    "--port",
    "0",
    "--",
    command,
    ...args,
  ]);

  await page.getByRole("link", { name: "kit", exact: true }).click();
  await click("Behaviours");
  await page.getByRole("switch", { name: "Text only" }).check();

  await page.getByLabel("Tool", { exact: true }).selectOption("deploy");
  await page.getByLabel("site", { exact: true }).fill("docs");
  await page.getByLabel("version", { exact: true }).fill("2");
  await click("Call tool");

  const form = page.getByRole("form", { name: "kit asks" });
  await form.getByRole("combobox").selectOption("true");
  await click("Accept");

  expect(await page.getByRole("article").locator("pre").innerText()).toContain("docs 2");
});

test("oriel dev --connect serves at a secret path, and hides the server's URL from the process list", async () => {
  const server = await serveNotes();
  const { url, page, child } = await runDev(createTempDirectory(), ["--connect", server.url, "--port", "0"]);
  await page.getByRole("button", { name: "Try notes" }).waitFor();

  expect(new URL(url).pathname).toMatch(/^\/[\w-]{32}$/);
  expect((await fetch(new URL("/apps", url))).status).toBe(404);
  expect(execFileSync("ps", ["-ww", "-o", "args=", "-p", child.pid], { encoding: "utf8" }).trim()).toBe(
    "oriel dev --connect",
  );
});

test("a view's link opens the passkey page from the workbench, and the view receives the outcome", async () => {
  const [server, clerk] = [await serveNotes(["--user", "clerk"]), await createPasskeyUser()];
  await clerk.enroll(NOTES_MAIN, "--data", server.data, "--user", "clerk");
  const id = await addNote(await server.connect(), "A sensitive note");

  const { page, click, view } = await runDev(createTempDirectory(), ["--connect", server.url, "--port", "0"]);
  await page.getByRole("navigation").getByRole("link").click();
  await page.getByLabel("Tool", { exact: true }).selectOption("show_note");
  await page.getByLabel("id", { exact: true }).fill(id);
  await click("Call tool");

  await view.getByRole("button", { name: "Publish" }).click();
  await view.getByRole("button", { name: "Continue with a passkey" }).click();
  const [tab] = await Promise.all([page.context().waitForEvent("page"), click("Open link")]);
  await tab.getByText("A sensitive note").waitFor();

  // The virtual authenticator is attached only to the clerk's page.
  expect(await clerk.confirm(tab.url())).toContain("Confirmed and done");
  await view.getByText(`published ${id}, effect done`).waitFor();
}, 120_000);
