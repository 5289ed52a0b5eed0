import path from "node:path";
import Sqlite from "better-sqlite3";
import { callTool, getMainPath, serveApp } from "./servers.ts";

export const NOTES_MAIN = getMainPath("e2e/fixtures/notes");

export async function serveNotes(args, data) {
  const server = await serveApp(NOTES_MAIN, args, data);

  return {
    ...server,
    runSql(statement) {
      const db = new Sqlite(path.join(server.data, "notes/store.sqlite"));

      try {
        const prepared = db.prepare(statement);
        return prepared.reader ? prepared.all() : prepared.run();
      } finally {
        db.close();
      }
    },
  };
}

export async function addNote(client, text = "Buy milk") {
  return (await callTool(client, "add_note", { text })).structuredContent.id;
}

/** Returns the total number of times that notes have been published. */
export const getPublishCount = (server) => server.runSql("SELECT sum(published) AS n FROM notes")[0].n;
