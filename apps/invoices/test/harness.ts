// Runs the built server in a temporary directory, with the official client. Both are cleaned up when the test ends.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { connect, openHost, startServer } from "@oriel/host/testing";
import Sqlite from "better-sqlite3";
import { onTestFinished } from "vitest";

const MAIN = path.join(import.meta.dirname, "../dist/main.js");
const SAMPLES = path.join(import.meta.dirname, "../samples");

export const SAMPLE_IMPORT = { paths: ["sample-invoices"] };

/** Starts the app without a policy, as the user "tester". It may also read `extraDirectories`. */
export function startApp(...extraDirectories) {
  return startUserServer(createWorkspace(extraDirectories), "tester", []);
}

/** Starts the app with `policy`, as the user "tester". `setPolicy` overwrites the file with an object or a string. */
export async function startAppWithPolicy(policy) {
  const workspace = createWorkspace([]);
  const file = path.join(workspace.root, "policy.json");
  const setPolicy = (newPolicy) =>
    writeFileSync(file, typeof newPolicy === "string" ? newPolicy : JSON.stringify(newPolicy));

  setPolicy(policy);
  return { ...(await startUserServer(workspace, "tester", ["--policy", file])), setPolicy };
}

function createWorkspace(extraDirectories) {
  const root = mkdtempSync(path.join(tmpdir(), "oriel-invoices-"));
  const inputDirectory = path.join(root, "inbox");

  mkdirSync(inputDirectory);
  onTestFinished(() => rmSync(root, { recursive: true }));

  return {
    root,
    inputDirectory,
    dirFlags: [inputDirectory, SAMPLES, ...extraDirectories].flatMap((dir) => ["--dir", dir]),
    fileCount: 0,
  };
}

async function startUserServer(workspace, user, flags) {
  const { root, inputDirectory, dirFlags } = workspace;
  const start = () => startServer(MAIN, ["--data", root, "--user", user, ...dirFlags, ...flags]);

  let server = await start();
  let client = await connect(server.url);

  onTestFinished(async () => {
    await client.close();
    await server.stop();
  });

  async function call(name, args = {}, caller = client) {
    const result = await caller.callTool({ name, arguments: args });
    const ticket = result._meta?.["oriel/ticket"];

    return {
      data: result.structuredContent,
      text: result.content[0].text,
      failed: Boolean(result.isError),
      ticket,
    };
  }

  /** Runs both steps of the gate. Returns the first result if it is an error. */
  async function confirm(name, args) {
    const proposal = await call(name, args);
    return proposal.failed ? proposal : call(name, { ...args, ticket: proposal.ticket });
  }

  function writeFile(name, content) {
    mkdirSync(path.dirname(path.join(inputDirectory, name)), { recursive: true });
    writeFileSync(path.join(inputDirectory, name), content);
    return name;
  }

  function withDatabase(callback) {
    const db = new Sqlite(path.join(root, "invoices/store.sqlite"));
    try {
      return callback(db);
    } finally {
      db.close();
    }
  }

  const getInvoice = async (id) => (await call("get_invoice", { id })).data;

  return {
    call,
    confirm,
    writeFile,
    getInvoice,
    inputDirectory,
    client: () => client,
    url: () => server.url,
    query: (sql) => withDatabase((db) => db.prepare(sql).all()),
    execute: (sql) => withDatabase((db) => db.exec(sql)),
    decide: (...decisions) => confirm("decide_invoices", { decisions }),

    /** Starts another process on the same data for `otherUser`. */
    startAs: (otherUser, ownFlags = flags) => startUserServer(workspace, otherUser, ownFlags),

    /** Imports `xml` and returns the invoice. */
    async addInvoice(xml) {
      const { data, text } = await call("import_invoices", {
        paths: [writeFile(`${++workspace.fileCount}.xml`, xml)],
      });
      if (data?.invoices.length !== 1) throw new Error(text);

      return getInvoice(data.invoices[0].id);
    },

    /** Edits the current revision of the invoice. */
    edit: async ({ id }, changes) =>
      confirm("edit_invoice", { id, revision: (await getInvoice(id)).revision, changes }),

    /** Applies `action` (void, resubmit and so on) to the current revision of the invoice. */
    async change(action, { id }, reason?) {
      return confirm("change_invoices", {
        action,
        invoices: [{ id, revision: (await getInvoice(id)).revision }],
        reason,
      });
    },

    async connect(options) {
      const otherClient = await connect(server.url, options);
      onTestFinished(() => otherClient.close());
      return otherClient;
    },

    /** Connects to another process on the same data, whose file writes fail. */
    async connectOnFullDisk() {
      const command = [process.execPath, MAIN, "--stdio", "--data", root, "--user", user];
      const otherClient = await connect({
        command: "sh",
        args: ["-c", 'ulimit -f 1 && exec "$@"', "sh", ...command],
      });
      onTestFinished(() => otherClient.close());
      return otherClient;
    },

    async openHost(options) {
      const host = await openHost(server.url, options);
      onTestFinished(() => host.close());
      return host;
    },

    /** Kills the server with SIGKILL and starts another on the same data. */
    async restart() {
      await client.close();
      await server.stop("SIGKILL");
      server = await start();
      client = await connect(server.url);
    },
  };
}

export const approve = ({ id, revision }, reason?) => ({ id, revision, verdict: "approve", reason });
export const reject = ({ id, revision }, reason?) => ({ id, revision, verdict: "reject", reason });

/** Returns "severity code" for each finding that prevents bulk approval. */
export function getExceptions({ findings }) {
  return findings
    .filter(({ severity }) => severity !== "notice")
    .map(({ severity, code }) => `${severity} ${code}`);
}
