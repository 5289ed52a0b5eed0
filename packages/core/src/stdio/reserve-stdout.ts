import { Writable } from "node:stream";

/** Redirects `process.stdout` to stderr, and returns the only stream that still writes to the real stdout. */
export function reserveStdout(): Writable {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);

  const reserved = new Writable({
    decodeStrings: false,
    write: (chunk: string, encoding, done) => void write(chunk, encoding, done),
  });
  process.stdout.on("error", (error: Error) => reserved.destroy(error));

  return reserved;
}
