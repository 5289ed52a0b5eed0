import { userInfo } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "./settings.ts";

test("by default no directory and no origin is allowed", () => {
  expect(readSettings([], {})).toMatchObject({
    mode: "http",
    dirs: [],
    allowedOrigins: [],
    allowUnauthenticated: false,
    user: userInfo().username,
  });
});

test("each flag is also an environment variable, and the flag takes precedence", () => {
  const env = {
    ORIEL_VERBOSE: "true",
    ORIEL_PORT: "1",
    ORIEL_DATA: "state",
    ORIEL_DIR: ["a", "b"].join(path.delimiter),
    ORIEL_USER: "clerk",
    ORIEL_ALLOW_ORIGIN: "https://a.example, http://localhost:*",
    ORIEL_PUBLIC_URL: "https://apps.example",
  };

  expect(readSettings(["--port", "2"], env)).toEqual({
    mode: "http",
    listen: "127.0.0.1",
    limits: {},
    verbose: true,
    port: 2,
    data: path.resolve("state"),
    dirs: ["a", "b"],
    user: "clerk",
    allowedOrigins: ["https://a.example", "http://localhost:*"],
    allowUnauthenticated: false,
    publicUrl: "https://apps.example",
    flags: {},
  });
});

test.each([
  ["--port=70000", "--port: give a number"],
  ["--dir=", "--dir: give a value"],
  ["--allow-origin=*", "--allow-origin: give an origin"],
  ["--public-url=apps.example", "--public-url: give a URL"],
  ["--public-url=https://apps.example/?a=1", "--public-url: give a URL"],
  ["--listen=everywhere", "--listen: give an IP address"],
  ["--listen=0.0.0.0", "--listen 0.0.0.0 opens the server to the network"],
  ["--listen=::", "--listen :: opens the server to the network"],
  ["--user-claim=email", "Turn it on with --issuer"],
  ["--prot", "unknown option '--prot'"],
  ["--data", "argument missing"],
  ["bakup", "unknown command 'bakup'"],
  ["passkey", "unknown command 'passkey'"],
  ["backup", "missing required argument 'DIR'"],
  ["--rate-limit=0", "--rate-limit: give a whole number"],
])("%s is rejected", (flag, expectedMessage) => {
  expect(() => readSettings([flag], {})).toThrow(expectedMessage);
});

test.each([
  "https://Apps.example/books",
  "https://apps.example/books/",
  "https://apps.example:443/books/mcp",
])("%s is the same public URL", (url) => {
  expect(readSettings(["--public-url", url], {}).publicUrl).toBe("https://apps.example/books");
});

test.each([
  ["--listen", "0.0.0.0"],
  ["--listen", "192.0.2.7"],
  ["--public-url", "https://apps.example"],
  ["--issuer", "https://login.example"],
])("--allow-unauthenticated is refused with %s %s, as a flag or a variable", (flag, value) => {
  const message = `--allow-unauthenticated is for loopback only, and cannot be used with ${flag} ${value}.`;

  expect(() => readSettings(["--allow-unauthenticated", flag, value], {})).toThrow(message);
  expect(() => readSettings([flag, value], { ORIEL_ALLOW_UNAUTHENTICATED: "true" })).toThrow(message);
});

test("sign-in enables the limits, allows any listen address, and is rejected on stdio", () => {
  const issuer = ["--issuer", "https://login.example"];

  expect(readSettings([...issuer, "--listen", "0.0.0.0", "--storage-limit", "5"], {}).limits).toEqual({
    requestsPerMinute: 3000,
    storedBytes: 5_000_000,
  });
  expect(() => readSettings([...issuer, "--stdio"], {})).toThrow("Nobody can sign in over stdio");
});

test("an app's own flags are read in the same way, and a false boolean flag is omitted", () => {
  const appFlags = { "tile-file": { value: "FILE", help: "" }, online: { help: "" } };
  const readAppFlags = (args, env) => readSettings(args, env, appFlags).flags;

  expect(readAppFlags(["--online"], { ORIEL_TILE_FILE: "a.pmtiles" })).toEqual({
    "tile-file": "a.pmtiles",
    online: true,
  });
  expect(readAppFlags([], { ORIEL_ONLINE: "false" })).toEqual({});
  expect(() => readSettings([], {}, { port: { help: "" } })).toThrow("Give yours another name");
});

test("an app's own flag keeps its exact name, even with a no- prefix", () => {
  const appFlags = { "no-cache": { help: "" } };

  expect(readSettings(["--no-cache"], {}, appFlags).flags).toEqual({ "no-cache": true });
  expect(readSettings([], {}, appFlags).flags).toEqual({});
});

test("a flag is not accepted as the value of another", () => {
  expect(() => readSettings(["--data", "--stdio"], {})).toThrow("argument '--stdio' is invalid");
});

test.each([
  [["passkey", "enroll", "--user", "clerk"], { name: "enrol", operand: "" }],
  [["--user", "clerk", "passkey", "revoke", "--", "-a1"], { name: "revoke", operand: "-a1" }],
  [["passkey", "--user=clerk", "enable", "a1"], { name: "enable", operand: "a1" }],
  [["backup", "--user", "clerk", "copy"], { name: "backup", operand: "copy" }],
])("%j selects a subcommand, with flags at any position", (args, subcommand) => {
  expect(readSettings(args, {})).toMatchObject({ mode: "command", subcommand, user: "clerk" });
});

test.each([[["-h"]], [["backup", "--help"]]])("%j selects help", (args) => {
  expect(readSettings(args, {}).mode).toBe("help");
});
