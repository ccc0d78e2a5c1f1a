// These are apart from the rest of the platform code because only lazily loaded screens use them.

/** A download's URL lives long enough for any browser to have begun reading the file. */
const URL_LIFETIME_MS = 60_000;

export function download(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}

/** Copies a field's text, and says whether it worked. Plain HTTP has no `navigator.clipboard`, hence the fallback. */
export async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
