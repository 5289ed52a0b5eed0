import { userInfo } from "node:os";
import envPaths from "env-paths";
import * as z from "zod";

export interface Flag {
  /** The placeholder of the flag's value in the help text. Without it, the flag is boolean. */
  value?: string;
  help: string;
  /** For a repeatable flag: the separator of its values in an environment variable. */
  separator?: RegExp;
}

const PORT_ERROR = "give a number from 0 to 65535";
const URL_WITHOUT_QUERY = /^[^?#@]+$/;

export const BooleanFlag = z.union([z.boolean(), z.stringbool()], "give true or false");
export const NonEmptyString = z.string().min(1, "give a value");

const PositiveInteger = z
  .string()
  .regex(/^[1-9]\d*$/, "give a whole number above 0")
  .transform(Number);

/** An origin, where `*` in place of the port stands for any port. */
const Origin = z
  .string()
  .regex(/^[a-z][a-z\d+.-]*:\/\/(\[[\da-f:]+\]|[\w.-]+)(:(\d{1,5}|\*))?\/?$/i, {
    error: "give an origin with no path, as in https://chat.example.com or http://localhost:*",
  })
  .transform((input) => input.toLowerCase().replace(/\/$|(?<=^https:.*):443\/?$|(?<=^http:.*):80\/?$/, ""));

function createUrlSchema(example: string): z.ZodURL {
  const error = `give a URL with no query, as in ${example}`;

  return z.url({ protocol: /^https?$/, error }).regex(URL_WITHOUT_QUERY, error);
}

/** The flags that every app has. */
export const FLAGS = {
  stdio: { help: "serve on stdio instead of HTTP", schema: BooleanFlag.default(false) },
  port: {
    value: "N",
    help: "the HTTP port; 0 takes any free one",
    schema: z
      .string()
      .regex(/^\d+$/, PORT_ERROR)
      .transform(Number)
      .pipe(z.number().max(65_535, PORT_ERROR))
      .optional(),
  },
  data: {
    value: "DIR",
    help: "the data directory (default: the platform's, for your user)",
    schema: NonEmptyString.default(() => envPaths("oriel", { suffix: "" }).data),
  },
  dir: {
    value: "DIR",
    help: "a directory whose files the tools may read; repeatable",
    separator: process.platform === "win32" ? /;/ : /:/,
    schema: z.array(NonEmptyString).default([]),
  },
  user: {
    value: "NAME",
    help: "who is acting, where nobody signs in (default: your login name)",
    schema: NonEmptyString.default(() => userInfo().username),
  },
  "allow-origin": {
    value: "URL",
    help: "a browser host that may call the server; repeatable",
    separator: /[\s,]+/,
    schema: z.array(Origin).default([]),
  },
  "allow-unauthenticated": {
    help: "serve at plain /mcp, open to every program and user on this machine",
    schema: BooleanFlag.default(false),
  },
  "public-url": {
    value: "URL",
    help: "the address that a tunnel or proxy gives the server",
    schema: createUrlSchema("https://apps.example.com")
      .transform((input) => new URL(input).href.replace(/(\/mcp)?\/?$/, ""))
      .optional(),
  },
  listen: {
    value: "ADDRESS",
    help: "the address to listen on (default: 127.0.0.1)",
    schema: z
      .union([z.ipv4(), z.ipv6()], "give an IP address, such as 0.0.0.0 for every interface")
      .default("127.0.0.1"),
  },
  issuer: {
    value: "URL",
    help: "require sign-in with this OAuth or OpenID provider",
    schema: createUrlSchema("https://login.example.com").optional(),
  },
  audience: {
    value: "NAME",
    help: "the audience of its tokens (default: the server's MCP URL)",
    schema: NonEmptyString.optional(),
  },
  "user-claim": {
    value: "NAME",
    help: "the claim that names the user (default: sub)",
    schema: NonEmptyString.optional(),
  },
  "rate-limit": {
    value: "N",
    help: "requests a minute for each user",
    schema: PositiveInteger.optional(),
  },
  "storage-limit": {
    value: "MB",
    help: "what each user may store",
    schema: PositiveInteger.optional(),
  },
  verbose: {
    help: "log every call, and error messages, which may quote users' data",
    schema: BooleanFlag.default(false),
  },
  describe: {
    help: "check the app, print its name and views as JSON, and exit",
    schema: BooleanFlag.default(false),
  },
  help: { help: "print this", schema: BooleanFlag.default(false) },
} satisfies Record<string, Flag & { schema: z.ZodType }>;
