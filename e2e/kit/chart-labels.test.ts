// Tests the labels of the kit's charts in a browser, with very small and very close values.
import { expect, test } from "vitest";
import { copyApp } from "../support/projects.ts";
import { getMainPath, serveApp } from "../support/servers.ts";

const CHARTS = `tools: {
  ...chart("wells", {
    description: "Show the wells.",
    kind: "scatter",
    points: () => [
      { label: "A", values: { North: 52.5201, Lead: 0.0002 } },
      { label: "B", values: { North: 52.5204, Lead: 0.00045 } },
    ],
  }),
  ...chart("traces", { description: "Show the traces.", kind: "radial", points: traces }),
  ...chart("spread", { description: "Show the traces.", kind: "radar", points: traces }),
  ...chart("trend", { description: "Show the traces.", kind: "line", points: traces }),`;

const TRACES = `const traces = () => [0.0004, 1 / 3, 1234.5].map((value, i) => ({ label: "T" + i, value }));`;

test("a small value is not formatted as zero, and close ticks get distinct labels", async () => {
  const app = copyApp("e2e/fixtures/kit");
  app.edit("src/app.ts", "tools: {", CHARTS);
  app.edit("src/app.ts", "export default", `${TRACES}\nexport default`);
  expect(app.runOriel("build").status).toBe(0);

  const host = await (await serveApp(getMainPath(app.directory))).openHost();
  const showChart = async (name) => (await host.call(name, {})).frame;
  const getFirstValueText = (frame) => frame.getByRole("slider").getAttribute("aria-valuetext");

  const wells = await showChart("wells");
  await wells.locator(".dot").first().waitFor();
  expect(await getFirstValueText(wells)).toBe("A, North 52.52, Lead 0.0002");
  expect(await wells.locator("svg text").allTextContents()).toContain("52.5202");

  expect(await (await showChart("traces")).getByRole("table").innerText()).toMatch(
    /0\.0004\s.*0\.333\s.*1,234\.5$/s,
  );
  expect(await getFirstValueText(await showChart("spread"))).toBe("T0: 0.0004");
  expect(await getFirstValueText(await showChart("trend"))).toBe("T0: 0.0004");
});
