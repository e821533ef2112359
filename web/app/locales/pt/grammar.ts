// Arguments arrive as words of this language. These give the ICU for their other forms.

/** Of a color. Sides are feminine already. */
export const feminine = (argument: string) =>
  `{${argument}, select, branco {branca} vermelho {vermelha} amarelo {amarela} other {{${argument}}}}`;

/** Of a side. */
export const plural = (argument: string) =>
  `{${argument}, select, superior {superiores} inferior {inferiores} frontal {frontais} other {{${argument}}s}}`;
