import { availableParallelism, cpus } from "node:os";

export function printMachine(): void {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
}

export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const formatCell = (cell: string | number): string =>
    typeof cell === "number" ? formatNumber(cell) : cell;
  const lines = [header, header.map(() => "---"), ...rows.map((row) => row.map(formatCell))];
  const widths = header.map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));

  console.log(`\n${title}\n`);
  for (const line of lines)
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`);
}

export function formatRatio(ratio: number): string {
  return `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;
}

export function formatTarget(target: string, isMet: boolean): string {
  return `${target}: ${isMet ? "met" : "MISSED"}`;
}

function formatNumber(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });
}
