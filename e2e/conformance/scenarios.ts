const BOTH_ERAS = ["tools-list", "resources-list", "dns-rebinding-protection", "server-sse-multiple-streams"];

/** The official scenarios that apply to any server. */
export const SCENARIOS = {
  legacy: [...BOTH_ERAS, "server-initialize", "server-session-lifecycle", "ping"],
  modern: [
    ...BOTH_ERAS,
    "server-stateless",
    "caching",
    "http-header-validation",
    "sep-2164-resource-not-found",
    "input-required-result-unsupported-methods",
  ],
};

/** All other scenarios, so that one added in a new version of the suite fails the test. */
export const INAPPLICABLE_SCENARIOS = [
  // These request tools and resources of the suite's own fixture server, by name.
  /^(tools-call|elicitation|resources-read|resources-templates)-/,
  /^input-required-result-(?!unsupported-methods)/,
  /^(json-schema-2020-12|server-sse-polling|http-custom-header-server-validation)$/,
  // These test optional capabilities that the apps do not declare.
  /^(prompts|completion|logging)-|^resources-(un)?subscribe$/,
];

const expectFailure = (fixture: string) => ({ status: "FAILURE", reason: `It needs ${fixture}.` });
const expectSkip = (reason: string) => ({ status: "SKIPPED", reason });

const NO_SESSIONS =
  "The server keeps no sessions, so it answers DELETE with 405, as the specification allows.";

/** The checks that cannot pass here, by scenario. Each must end with exactly this status. */
export const EXPECTED_FAILURES = {
  "server-session-lifecycle": {
    "server-session-delete-accepted": expectSkip(NO_SESSIONS),
    "server-session-terminated-returns-404": expectSkip(NO_SESSIONS),
  },
  "server-stateless": {
    "sep-2575-server-rejects-undeclared-capability": expectFailure(
      "the fixture tool test_missing_capability",
    ),
    "sep-2575-missing-capability-http-400": expectFailure("the fixture tool test_missing_capability"),
    "sep-2575-http-server-no-independent-requests-on-stream": expectFailure(
      "the fixture tool test_streaming_elicitation",
    ),
    "sep-2575-server-no-log-without-loglevel": expectFailure("the fixture tool test_logging_tool"),
    "sep-2575-server-sends-prompts-list-changed-on-subscription": expectSkip("The apps have no prompts."),
    "sep-2575-server-sends-tools-list-changed-on-subscription": expectSkip(
      "The list of tools never changes.",
    ),
  },
  caching: {
    "sep-2549-prompts-list-caching-hints": expectFailure("prompts, which the apps do not declare"),
  },
};
