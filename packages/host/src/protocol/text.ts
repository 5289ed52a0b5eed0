import type { ContentBlock } from "@modelcontextprotocol/client";

/** Joins the text blocks of `content`. Any other block appears as its type in brackets. */
export function getContentText(content: ContentBlock[] = []): string {
  return content.map((block) => (block.type === "text" ? block.text : `[${block.type}]`)).join("\n");
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
