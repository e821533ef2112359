export const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const sizeName = (size: number) => `${size}×${size}×${size}`;
export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const dialects = [
  ["standard", "Standard: R U R'"],
  ["lowercase-inverse", "Lower case is inverse: RUr"],
  ["colors", "Colors: red clockwise"],
] as const;
