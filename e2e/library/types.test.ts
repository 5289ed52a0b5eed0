import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { copyApp, HELLO_TEMPLATE, ROOT } from "../support/projects.ts";

test("types are inferred from a tool's schemas to its view, and misuse does not compile", () => {
  const { directory } = copyApp(HELLO_TEMPLATE);
  const compilerOptions = { typeRoots: [path.join(ROOT, "node_modules/@types")], types: ["node"] };

  writeFileSync(
    path.join(directory, "tsconfig.json"),
    JSON.stringify({ extends: path.join(ROOT, "tsconfig.svelte.json"), compilerOptions }),
  );
  writeFileSync(
    path.join(directory, "src/uses.ts"),
    `import { appTool, defineApp, gatedTool, tool } from "@oriel/core";
    import { testApp } from "@oriel/core/testing";
    import type { ViewProps } from "@oriel/view";
    import * as z from "zod";
    import "svelte";

    const Count = z.object({ count: z.number() });
    const app = defineApp({ name: "typed", tools: {
      show: tool({ description: "", output: Count, run: () => ({ count: 1 }), text: ({ count }) => count.toFixed() }),
      hidden: tool({ description: "", modelOnly: true, run: () => ({}), text: () => "" }),
      twice: appTool({ input: Count, run: async ({ count }) => ({ double: count * 2 }) }),
      reset: gatedTool({ input: Count, summary: () => ({ title: "", confirm: "" }), commit: ({ count }) => ({ was: count }) }),
    } });

    declare const { data, call }: ViewProps<typeof app, "show">;
    (await call.twice({ count: data.count })).double satisfies number;
    (await (await call.reset(await call.show())).commit()).outcome.was satisfies number;

    const tested = await testApp(app);
    (await (await tested.call.reset(await tested.call.show())).commit()).outcome.was satisfies number;
    (await tested.text.hidden()) satisfies string;

    // @ts-expect-error a test that calls a tool that the app lacks
    tested.call.thrice({ count: 1 });
    // @ts-expect-error a test's argument of the wrong type
    tested.call.twice({ count: "1" });
    // @ts-expect-error a test that reads a field that the result lacks
    (await tested.call.show()).total;
    // @ts-expect-error the text of a tool that the model never reads
    tested.text.twice({ count: 1 });
    // @ts-expect-error a field that the result lacks
    data.total;
    // @ts-expect-error a tool that the app lacks
    call.thrice({ count: 1 });
    // @ts-expect-error a model-only tool
    call.hidden();
    // @ts-expect-error an argument of the wrong type
    call.twice({ count: "1" });
    // @ts-expect-error a missing argument
    call.twice();
    // @ts-expect-error a result that does not match the output schema
    tool({ description: "", output: Count, run: () => ({}), text: () => "" });
    // @ts-expect-error an async commit
    gatedTool({ input: Count, summary: () => ({ title: "", confirm: "" }), commit: async () => 1 });
    // @ts-expect-error a model tool with no text
    tool({ description: "", run: () => ({}) });`,
  );

  const tsc = spawnSync(
    process.execPath,
    [path.join(ROOT, "node_modules/typescript/bin/tsc"), "--runExternalCode"],
    {
      cwd: directory,
      encoding: "utf8",
    },
  );

  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});
