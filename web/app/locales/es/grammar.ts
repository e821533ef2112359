// Arguments arrive as words of this language. These give the ICU for their other forms.

/** Of a color. Sides are feminine already. */
export const feminine = (argument: string) =>
  `{${argument}, select, blanco {blanca} rojo {roja} amarillo {amarilla} other {{${argument}}}}`;

/** Of a side. */
export const plural = (argument: string) =>
  `{${argument}, select, superior {superiores} inferior {inferiores} frontal {frontales} other {{${argument}}s}}`;
