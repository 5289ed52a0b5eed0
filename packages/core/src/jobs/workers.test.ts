import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { jobProcesses } from "./job-processes.ts";
import { inThread } from "./thread.ts";

const getUrlLiteral = (file) => JSON.stringify(new URL(file, import.meta.url));
const ECHO = `import { serveJobs } from ${getUrlLiteral("worker.ts")}; serveJobs({ echo: (input) => input });`;
const LIMITS = { seconds: 50, memoryBytes: 2 ** 30 };

/** Creates an app directory whose only worker, "work", has the code `source`. */
function createAppDirectory(source) {
  const appDir = mkdtempSync(path.join(tmpdir(), "oriel-"));
  mkdirSync(path.join(appDir, "workers"));
  writeFileSync(path.join(appDir, "package.json"), '{ "type": "module" }');
  writeFileSync(path.join(appDir, "workers/work.js"), source);

  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(appDir, { recursive: true });
  });

  return appDir;
}

test("a job that cannot be sent fails by itself, and the others get their own results", async () => {
  const context = { appDir: createAppDirectory(ECHO), signal: new AbortController().signal };

  await jobProcesses("work", LIMITS)(context, async (runner) => {
    const [unsent, first, second] = [() => 0, 1, 2].map((input) => runner.run("echo", input));

    await expect(unsent).rejects.toThrow("could not be cloned");
    expect(await first).toBe(1);
    expect(await second).toBe(2);
  });
});

test("a server that is out of file descriptors fails the job, and runs the next", () => {
  const appDir = createAppDirectory(ECHO);
  const server = path.join(appDir, "server.js");

  writeFileSync(
    server,
    `import { closeSync, openSync } from "node:fs";
    import { jobProcesses } from ${getUrlLiteral("job-processes.ts")};

    const withRunner = jobProcesses("work", ${JSON.stringify(LIMITS)});
    const context = { appDir: ${JSON.stringify(appDir)}, signal: new AbortController().signal };
    const echo = () => withRunner(context, (runner) => runner.run("echo", "ran")).catch(() => "failed");

    const descriptors = [];
    try {
      for (;;) descriptors.push(openSync(process.argv[1]));
    } catch {
      const failingCall = echo();
      for (const fd of descriptors) closeSync(fd);

      console.log(await failingCall, await echo());
    }`,
  );

  const shellArguments = ["-c", 'ulimit -n 256 && exec "$0" "$1"', process.execPath, server];
  expect(spawnSync("sh", shellArguments, { encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "failed ran\n",
  });
});

test("a thread that crashes as it is being stopped only fails its call", async () => {
  const appDir = createAppDirectory(`
    import { parentPort, workerData } from "node:worker_threads";

    parentPort.postMessage({ news: "started" });
    process.on("exit", () => (Atomics.store(workerData, 0, 1), Atomics.notify(workerData, 0)));
    Atomics.wait(workerData, 1, 0);
    throw new Error("Crashed.");
  `);
  const [flags, controller] = [new Int32Array(new SharedArrayBuffer(8)), new AbortController()];

  function onNews() {
    controller.abort();
    Atomics.store(flags, 1, 1);
    Atomics.notify(flags, 1);
    Atomics.wait(flags, 0, 0);
    // The thread posts its error just after its exit handler, with no event to wait for.
    Atomics.wait(flags, 0, 1, 200);
  }

  await expect(inThread("work", flags, { appDir, signal: controller.signal, onNews })).rejects.toThrow(
    "aborted",
  );
});
