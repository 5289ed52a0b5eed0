import { OrielError, type InputSchema } from "@oriel/core";
import * as z from "zod";
import { Arguments, toLabel, type CommonSpec } from "./tool-set.ts";

export interface RefreshableSpec<Input extends InputSchema> extends CommonSpec<Input> {
  /** The refresh interval, which applies while the view is visible. */
  refreshSeconds?: number;
}

/** What a view needs to request its data again. */
export interface RefreshableData {
  tool: string;
  title: string;
  arguments: Arguments;
  refreshSeconds?: number;
  /** When the data was loaded, in milliseconds since the epoch. */
  at: number;
}

/** The model receives the first rows or points, up to this many characters of JSON. */
export const MAX_EXCERPT_LENGTH = 6000;

export const RefreshInput = z.object({ arguments: Arguments });

export function getRefreshMetadata(
  tool: string,
  { title = toLabel(tool), refreshSeconds }: Pick<RefreshableSpec<InputSchema>, "title" | "refreshSeconds">,
): Omit<RefreshableData, "arguments" | "at"> {
  if (refreshSeconds !== undefined && !(refreshSeconds >= 1)) {
    throw new OrielError(
      "invalid",
      `The refreshSeconds of ${tool} is under 1: got ${refreshSeconds}. Give 1 or more, or omit it.`,
    );
  }

  return { tool, title, refreshSeconds };
}
