export type Rgb = [red: number, green: number, blue: number];
export type Theme = "light" | "dark";

/** Desaturated, so that only the data has strong colors. */
const LIGHT = {
  water: "#d3e0e9",
  coast: "#bfd0dc",
  land: "#f8f7f3",
  green: "#e7eee0",
  building: "#e9e6df",
  grid: "#8a939e26",
  border: "#bdbab4",
  region: "#dcdad4",
  river: "#c3d6e3",
  casing: "#d2cfc7",
  road: "#ffffff",
  motorway: "#f6e9cb",
  rail: "#c9c6c0",
  country: "#74777f",
  place: "#5c6068",
  sea: "#6a8599",
};

const DARK: typeof LIGHT = {
  water: "#151a21",
  coast: "#10141a",
  land: "#2c2f35",
  green: "#2b3531",
  building: "#35383f",
  grid: "#8a939e21",
  border: "#5a5f69",
  region: "#3d4148",
  river: "#202a36",
  casing: "#25272c",
  road: "#454952",
  motorway: "#5b584f",
  rail: "#4a4e56",
  country: "#969ba5",
  place: "#b0b4bc",
  sea: "#64788c",
};

export interface Palette {
  theme: Theme;
  base: typeof LIGHT;
  text: Rgb;
  surface: Rgb;
  accent: Rgb;
  font: string;
}

export const toCssColor = (color: Rgb): string => `rgb(${color.join(" ")})`;

/** Resolves CSS variable `token` by painting it and reading the pixel, because a host may use any color syntax. */
function resolveColor(element: HTMLElement, token: string): Rgb {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw on a canvas.");

  element.style.color = `var(${token})`;
  context.fillStyle = getComputedStyle(element).color;
  element.style.color = "";

  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;

  return [red, green, blue];
}

/** Creates the map's colors and font from the host styles that apply to `element`. */
export function createPalette(element: HTMLElement, theme: Theme): Palette {
  return {
    theme,
    base: theme === "dark" ? DARK : LIGHT,
    text: resolveColor(element, "--text"),
    surface: resolveColor(element, "--surface"),
    accent: resolveColor(element, "--accent"),
    font: getComputedStyle(element).fontFamily,
  };
}
