/** The tag by which `Intl` writes this language's numbers and dates. */
export const locale: string = "en";

export const number = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, options);
