import type { McpUiStyles, McpUiTheme } from "@modelcontextprotocol/ext-apps/app-bridge";

/** Each color as [light, dark]. */
const COLORS = {
  "background-primary": ["#ffffff", "#212226"],
  "background-secondary": ["#f6f6f4", "#2b2c31"],
  "background-tertiary": ["#eeeeeb", "#18191c"],
  "background-inverse": ["#1c1d21", "#f2f2f0"],
  "background-ghost": ["transparent", "transparent"],
  "background-info": ["#e9f0fc", "#22334f"],
  "background-danger": ["#fcecea", "#472625"],
  "background-success": ["#e6f4ea", "#1e3a29"],
  "background-warning": ["#fcf2da", "#403418"],
  "background-disabled": ["#f1f1ef", "#2b2c31"],
  "text-primary": ["#1c1d21", "#f2f2f0"],
  "text-secondary": ["#54565e", "#b9bbc2"],
  "text-tertiary": ["#65676f", "#a2a4ac"],
  "text-inverse": ["#ffffff", "#1c1d21"],
  "text-ghost": ["#65676f", "#a2a4ac"],
  "text-info": ["#2156b8", "#94b9fa"],
  "text-danger": ["#b0271d", "#f9a198"],
  "text-success": ["#1b6b38", "#86d7a2"],
  "text-warning": ["#7d5400", "#eec665"],
  "text-disabled": ["#9b9ca2", "#6e7078"],
  "border-primary": ["#d3d3d0", "#4a4c54"],
  "border-secondary": ["#e0e0dd", "#3c3e45"],
  "border-tertiary": ["#ebebe8", "#313238"],
  "border-inverse": ["#4a4c54", "#d3d3d0"],
  "border-ghost": ["transparent", "transparent"],
  "border-info": ["#7fa4e6", "#4b72b8"],
  "border-danger": ["#e29089", "#a8524b"],
  "border-success": ["#7dbd93", "#3f8457"],
  "border-warning": ["#d9b356", "#94762b"],
  "border-disabled": ["#ebebe8", "#313238"],
  "ring-primary": ["#2156b8", "#94b9fa"],
  "ring-secondary": ["#54565e", "#b9bbc2"],
  "ring-inverse": ["#ffffff", "#1c1d21"],
  "ring-info": ["#2156b8", "#94b9fa"],
  "ring-danger": ["#b0271d", "#f9a198"],
  "ring-success": ["#1b6b38", "#86d7a2"],
  "ring-warning": ["#7d5400", "#eec665"],
};

/** Each font size as [size, line height], in pixels. */
const FONT_SIZES = {
  "text-xs": [12, 16],
  "text-sm": [14, 20],
  "text-md": [16, 24],
  "text-lg": [18, 26],
  "heading-xs": [12, 16],
  "heading-sm": [14, 20],
  "heading-md": [16, 22],
  "heading-lg": [20, 26],
  "heading-xl": [24, 30],
  "heading-2xl": [28, 34],
  "heading-3xl": [36, 42],
};

const THEME_INDEPENDENT_VARIABLES = {
  "--font-sans": 'system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif',
  "--font-mono": 'ui-monospace, "SF Mono", Menlo, Consolas, monospace',
  "--font-weight-normal": "400",
  "--font-weight-medium": "500",
  "--font-weight-semibold": "600",
  "--font-weight-bold": "700",
  "--border-radius-xs": "4px",
  "--border-radius-sm": "6px",
  "--border-radius-md": "8px",
  "--border-radius-lg": "12px",
  "--border-radius-xl": "16px",
  "--border-radius-full": "9999px",
  "--border-width-regular": "1px",
  "--shadow-hairline": "0 0 0 1px rgb(0 0 0 / 6%)",
  "--shadow-sm": "0 1px 2px rgb(0 0 0 / 8%)",
  "--shadow-md": "0 4px 12px rgb(0 0 0 / 10%)",
  "--shadow-lg": "0 12px 32px rgb(0 0 0 / 18%)",
};

/** Returns every style variable of the specification, with its value in `theme`. */
export function getStyleVariables(theme: McpUiTheme): McpUiStyles {
  const variables: Record<string, string | undefined> = { ...THEME_INDEPENDENT_VARIABLES };

  for (const [name, [light, dark]] of Object.entries(COLORS)) {
    variables[`--color-${name}`] = theme === "dark" ? dark : light;
  }

  for (const [name, [size, lineHeight]] of Object.entries(FONT_SIZES)) {
    variables[`--font-${name}-size`] = `${size}px`;
    variables[`--font-${name}-line-height`] = `${lineHeight}px`;
  }

  // The compiler cannot check keys that are built from template strings.
  return variables as McpUiStyles;
}

/** Styles the host's own page with the variables that views get for `theme`. */
export function applyTheme(theme: McpUiTheme): void {
  const { style } = document.documentElement;

  style.colorScheme = theme;
  for (const [name, value] of Object.entries(getStyleVariables(theme)))
    style.setProperty(name, value ?? null);
}
