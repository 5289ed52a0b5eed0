// SVG path data for `Icon` and `IconButton`, for a 16×16 view box. Separate exports allow tree shaking.

export const ascending = "M8 13V3M4.5 6.5 8 3l3.5 3.5";
export const back = "M10 3 5 8l5 5";
export const close = "m4 4 8 8m0-8-8 8";
export const columns = "M2.5 3h11v10h-11ZM6.2 3v10M9.8 3v10";
export const descending = "M8 3v10M4.5 9.5 8 13l3.5-3.5";
export const download = "M8 2.5v8M5 7.5l3 3 3-3M3 13.5h10";
export const filter = "M2.5 4h11M4.5 8h7M6.5 12h3";
export const forward = "m6 3 5 5-5 5";
export const notes = "M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0ZM8 7.5V11m0-5.9v.1";
export const pause = "M5.5 3.5v9m5-9v9";
export const pin = "M5.5 2.5h5M6.5 2.5v4L4 9.5h8L9.5 6.5v-4M8 9.5V14";
export const play = "M5 3.5v9L12.5 8Z";
export const refresh = "M13 9a5.1 5.1 0 1 1-1.4-4.6L13.5 6m0-3.5V6H10";
export const search = "M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0Zm-1.2 3.3 3.2 3.2";
export const tick = "m3.5 8.5 3 3 6-7";
