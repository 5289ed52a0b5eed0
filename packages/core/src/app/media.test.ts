import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { LIMITS } from "../lib/limits.ts";
import { testApp } from "../testing/test-app.ts";
import { defineApp } from "./app.ts";
import { tool } from "./tool.ts";

const icons = [{ src: "data:image/svg+xml,<svg/>", mimeType: "image/svg+xml", sizes: ["any"] }];

async function startApp() {
  const draw = tool({
    description: "Draw.",
    icons,
    input: z.object({ size: z.number() }),
    run: ({ size }) => ({ size }),
    text: ({ size }) => `Drew ${size}.`,
    media: async ({ size }) => [
      { mimeType: "image/png", bytes: new Uint8Array(size + 1).fill(255).subarray(1) },
      { mimeType: "audio/wav", bytes: Buffer.from("hum") },
    ],
  });

  const app = await testApp(defineApp({ name: "studio", icons, tools: { draw } }));
  onTestFinished(app.close);

  return app;
}

test("image and audio content follows the text", async () => {
  const { client } = await startApp();

  expect(await client.callTool({ name: "draw", arguments: { size: 3 } })).toMatchObject({
    structuredContent: { size: 3 },
    content: [
      { type: "text", text: "Drew 3." },
      { type: "image", mimeType: "image/png", data: "////" },
      { type: "audio", mimeType: "audio/wav", data: "aHVt" },
    ],
  });
});

test("the size limit applies to all media together, and its error says that the tool ran", async () => {
  const { call } = await startApp();

  expect(await call.draw({ size: LIMITS.media - 3 })).toEqual({ size: LIMITS.media - 3 });
  await expect(call.draw({ size: LIMITS.media - 2 })).rejects.toMatchObject({
    code: "too_large",
    message: expect.stringMatching(/700,001 bytes.*700,000.*did run.*Drew/),
  });
});

test("the icons of the app and of its tools are listed", async () => {
  const { client } = await startApp();

  expect(client.getServerVersion()?.icons).toEqual(icons);
  expect((await client.listTools()).tools[0].icons).toEqual(icons);
});
