import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { parquetWriteBuffer } from "hyparquet-writer";
import type { Size } from "./case.ts";

export const FILES = { csv: "crossings.csv", jsonl: "crossings.jsonl", parquet: "crossings.parquet" };

export const ROW_COUNTS = {
  small: { csv: 400, jsonl: 400, parquet: 400, xlsx: 400, inline: 20 },
  large: { csv: 160_000, jsonl: 30_000, parquet: 160_000, xlsx: 30_000, inline: 5000 },
};

export const PORTS = ["Åsvik", "Brünnau", "Côte Grise", "Dunmarrow", "Eilhafen", "Łęgowo", "Nebbia", "Ørnes"];

const FIRST_MINUTE = Date.UTC(2019, 0, 1) / 60_000;

/** Returns a fictional ferry crossing that depends only on `number`. */
export function createCrossing(number: number): {
  number: number;
  ticket: string;
  left: Date;
  port: string;
  fare: number;
  knots: number;
  note: string | null;
} {
  const digest = createHash("md5").update(String(number)).digest();
  const getHashInt = (offset: number, bound: number): number => digest.readUInt32LE(offset) % bound;

  return {
    number,
    ticket: `T${digest.toString("hex")}`,
    left: new Date((FIRST_MINUTE + getHashInt(0, 3_000_000)) * 60_000),
    port: PORTS[number % PORTS.length] ?? "",
    fare: getHashInt(4, 250_000) / 100,
    knots: getHashInt(8, 3e9) / 1e8,
    note: number % 3 ? null : `Fähre ${getHashInt(12, 5000)}; später "Nebel"`,
  };
}

/** Formats a row as a German-locale spreadsheet would. */
function formatCsvLine({
  number,
  ticket,
  left,
  port,
  fare,
  knots,
  note,
}: ReturnType<typeof createCrossing>): string {
  const time = left.toISOString().replace(/(\d+)-(\d+)-(\d+)T(.{5}).*/, "$3.$2.$1 $4");
  const amount = fare
    .toFixed(2)
    .replace(".", ",")
    .replace(/(?<=\d)(?=\d{3},)/, ".");
  const quoted = note === null ? "" : `"${note.replaceAll('"', '""')}"`;

  return [number, ticket, time, port, `${amount} €`, knots.toFixed(4).replace(".", ","), quoted].join(";");
}

export function writeTableFiles(directory: string, size: Size): void {
  const counts = ROW_COUNTS[size];
  const rows = Array.from({ length: counts.csv }, (_, index) => createCrossing(index + 1));
  const names = ["number", "ticket", "left", "port", "fare", "knots", "note"] as const;

  const columnData = names.map((name) => ({
    name,
    data: rows.slice(0, counts.parquet).map((row) => row[name]),
  }));
  const lines = rows.slice(0, counts.jsonl).map((row) => JSON.stringify(row));

  writeFileSync(path.join(directory, FILES.csv), [names.join(";"), ...rows.map(formatCsvLine)].join("\r\n"));
  writeFileSync(path.join(directory, FILES.jsonl), lines.join("\n"));
  writeFileSync(path.join(directory, FILES.parquet), new Uint8Array(parquetWriteBuffer({ columnData })));
}
