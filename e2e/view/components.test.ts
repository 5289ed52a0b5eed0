import { expect, test } from "vitest";
import { copyApp, HELLO_TEMPLATE } from "../support/projects.ts";
import { getMainPath, serveApp } from "../support/servers.ts";

test("`Loaded` is not busy once its request is withdrawn", async () => {
  const app = copyApp(HELLO_TEMPLATE);
  app.edit(
    "src/views/Hello.svelte",
    "</script>",
    `import { Loaded } from "@oriel/view";

    let isEnabled = $state(true);
    const never = new Loaded(() => (isEnabled ? new Promise(() => {}) : undefined));
    </script>
    <button onclick={() => (isEnabled = !isEnabled)}>{never.busy ? "busy" : "idle"}</button>`,
  );
  expect(app.runOriel("build").status).toBe(0);

  const host = await (await serveApp(getMainPath(app.directory))).openHost();
  const { frame } = await host.call("greet", { name: "world" });

  await frame.getByRole("button", { name: "busy" }).click();
  await expect.poll(() => frame.getByRole("button").textContent()).toBe("idle");
});
