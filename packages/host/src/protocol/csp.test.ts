import * as fc from "fast-check";
import { expect, test } from "vitest";
import { useFixture } from "../../test/fixture.ts";
import { isHostSource, createViewCsp } from "./csp.ts";

const { openHost, getServer } = useFixture();

const getDirectiveNames = (policy) => policy.split("; ").map((directive) => directive.split(" ")[0]);
const getPingUrl = () => new URL("/ping", getServer().url).href;
const fetchPing = (frame) =>
  frame.evaluate(
    (url) =>
      fetch(url).then(
        (response) => response.text(),
        () => "blocked",
      ),
    getPingUrl(),
  );

test("each declared list extends its own directives and no others", () => {
  const policy = createViewCsp({
    connectDomains: ["ws://localhost:5173"],
    resourceDomains: ["https://*.example.com"],
    frameDomains: ["https://frames.example"],
    baseUriDomains: ["https://base.example"],
  });

  expect(policy.split("; ")).toEqual([
    "default-src 'none'",
    "script-src 'self' 'unsafe-inline' https://*.example.com",
    "style-src 'self' 'unsafe-inline' https://*.example.com",
    "img-src 'self' data: https://*.example.com",
    "media-src 'self' data: https://*.example.com",
    "font-src https://*.example.com",
    "connect-src ws://localhost:5173",
    "frame-src https://frames.example",
    "base-uri https://base.example",
    "object-src 'none'",
  ]);
});

test.for(["*", "https:", "https://*", "blob:", "'unsafe-eval'", "a.example b.example", "a.example\n", ""])(
  "%j is not a source",
  (entry) => expect(isHostSource(entry)).toBe(false),
);

test("no declared entry adds a directive, a keyword or a second policy", async () => {
  const fragment = fc.constantFrom(
    "https://",
    "a.example",
    "/",
    ";",
    ",",
    " ",
    "\n",
    "'unsafe-eval'",
    "*",
    ":",
  );
  const entry = fc.array(fragment, { maxLength: 5 }).map((fragments) => fragments.join(""));

  await fc.assert(
    fc.property(fc.array(entry), (entries) => {
      const policy = createViewCsp({ connectDomains: entries, resourceDomains: entries });

      expect(getDirectiveNames(policy)).toEqual(getDirectiveNames(createViewCsp({})));
      expect(policy).not.toMatch(/unsafe-eval|[,\n]| \*( |;)/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.for([false, true])(
  "the CSP applies to a view's first script, and violations are reported (opaque: %s)",
  async (opaqueOrigin) => {
    const host = await openHost({ quirks: { opaqueOrigin } });
    await host.call("eager");

    await expect
      .poll(() => host.cspViolations())
      .toEqual([
        { directive: "script-src", blocked: "eval" },
        { directive: "connect-src", blocked: getPingUrl() },
      ]);
  },
);

test("only a view that declared an origin or a permission gets it", async () => {
  const host = await openHost();
  const online = await host.call("online");
  const plain = await host.call("greet", { name: "Ada" });
  const canWriteClipboard = ({ frame }) =>
    frame.evaluate(() => document.featurePolicy.allowsFeature("clipboard-write"));

  expect(await fetchPing(online.frame)).toBe("pong");
  expect(await host.requests()).toEqual([getPingUrl()]);
  expect(await fetchPing(plain.frame)).toBe("blocked");
  expect([await canWriteClipboard(online), await canWriteClipboard(plain)]).toEqual([true, false]);
});

test("malformed entries allow nothing", async () => {
  const host = await openHost();
  const view = await host.call("malformed");

  expect(await fetchPing(view.frame)).toBe("blocked");
});

test("the CSP survives a reload and covers the proxy, and the host page is inaccessible", async () => {
  const host = await openHost();
  const view = await host.call("greet", { name: "Ada" });
  await view.reload();

  expect(await fetchPing(view.frame)).toBe("blocked");
  expect(await fetchPing(view.frame.parentFrame())).toBe("blocked");
  await expect(view.frame.evaluate(() => top.document.title)).rejects.toThrow("SecurityError");
});

test("a reloaded proxy is sent no view", async () => {
  const host = await openHost();
  const view = await host.call("greet", { name: "Ada" });
  const proxy = view.frame.parentFrame();

  await proxy.goto(`${proxy.url()}&connectDomains=${new URL(getServer().url).origin}`);
  await host.call("greet", { name: "Grace" });

  expect(proxy.childFrames()).toEqual([]);
});

test("the host accepts a view's messages only through its proxy", async () => {
  const host = await openHost();
  const view = await host.call("greet", { name: "Ada" });

  await view.frame.evaluate(async () => {
    const params = { level: "info", data: "direct" };

    top.postMessage({ jsonrpc: "2.0", method: "notifications/message", params }, "*");
    await app.sendLog({ level: "info", data: "relayed" });
  });

  await expect.poll(() => host.logs()).toEqual([{ level: "info", data: "relayed" }]);
});
