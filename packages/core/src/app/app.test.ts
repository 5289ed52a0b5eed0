import { expect, test } from "vitest";
import * as z from "zod";
import { defineApp, gatedTool, tool } from "../index.ts";

const createGreetTool = (overrides = {}) =>
  tool({ description: "Greet.", view: "Hello", run: () => ({}), text: () => "Hi", ...overrides });
const createCspOptions = (origin) => ({ views: { Hello: { csp: { connectDomains: [origin] } } } });

test.each([
  [{ name: "My App" }, 'as in "my-app"'],
  [{ tools: { "say hi": createGreetTool() } }, 'as in "get_weather"'],
  [{ tools: { oriel_greet: createGreetTool() } }, "is reserved"],
  [{ tools: { greet: { description: "Greet." } } }, "Wrap it in tool()"],
  [{ tools: { greet: createGreetTool({ input: { name: z.string() } }) } }, "Wrap its fields in z.object"],
  [{ tools: { greet: createGreetTool({ view: "views/Hello.svelte" }) } }, 'write view: "Weather"'],
  [
    { tools: { greet: createGreetTool({ input: z.object({ n: z.number() }), examples: [{}] }) } },
    "does not fit its input",
  ],
  [{ views: { Helo: {} } }, 'No tool shows the view "Helo"'],
  [{ views: { Hello: { csp: { connectSrc: [] } } } }, "connectSrc"],
  [createCspOptions("api.example.com"), "views.Hello.csp.connectDomains.0"],
  [createCspOptions("https://api.example.com/v1"), "no path or final slash"],
  [createCspOptions("*"), "is not an origin"],
  [createCspOptions("https://a.example; script-src *"), "is not an origin"],
])("an invalid definition throws an error with a hint: %j", (overrides, expectedMessage) => {
  expect(() => defineApp({ name: "hello", tools: { greet: createGreetTool() }, ...overrides })).toThrow(
    expectedMessage,
  );
});

test.each(["https://*.example.com", "wss://live.example.com:8443", "http://localhost:8080"])(
  "%s is an origin",
  (origin) => {
    expect(
      defineApp({ name: "hello", tools: { greet: createGreetTool() }, ...createCspOptions(origin) }).name,
    ).toBe("hello");
  },
);

test.each([
  [{ commit: async () => {} }, "must not be async"],
  [{ summary: async () => {} }, "must not be async"],
  [{ input: z.object({ ticket: z.string() }) }, "Rename yours"],
])("an invalid gated tool throws when it is defined: %#", (overrides, expectedMessage) => {
  expect(() => gatedTool({ input: z.object({}), summary() {}, commit() {}, ...overrides })).toThrow(
    expectedMessage,
  );
});
