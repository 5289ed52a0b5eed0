export const SIZES = ["small", "large"] as const;
export type Size = (typeof SIZES)[number];

/** Returns a tool's structured result, and throws on an error result. Each caller declares the fields that it checks. */
export type CallTool = <Result>(tool: string, args?: object) => Promise<Result>;

/** One server with its own data directory, and the official client on one transport. */
export interface Session {
  size: Size;
  /** Contains the input files for `size`. The server may read it. */
  inputDirectory: string;
  /** An untimed call. For a gated tool, it also commits and returns the outcome. Elicitations are accepted. */
  call: CallTool;
}

export interface Case {
  tool: string;
  /** Distinguishes cases of the same tool, such as "polygons". */
  note?: string;
  /** For slow cases: the exact iteration count, with no warm-up. */
  iterations?: number;
  /**
   * Runs one iteration and checks its result. `timedCall` calls `tool` like `Session.call`, and its durations are summed.
   * `iteration` counts from 0, so that each can send arguments that the server has not cached.
   */
  run: (timedCall: <Result>(args?: object) => Promise<Result>, iteration: number) => Promise<void>;
}

export interface AppCases {
  /** Describes the small and large inputs, for the table's title. */
  inputDescription: string;
  /** Writes the input files for `size`, once for both transports. May return command-line flags for the servers. */
  writeInputs: (inputDirectory: string, size: Size) => void | string[] | Promise<void | string[]>;
  /** Seeds a new server and returns its cases in execution order, which must be the same in every session. */
  createCases: (session: Session) => Case[] | Promise<Case[]>;
}
