/** Whether the text reached the clipboard. Plain HTTP has no `navigator.clipboard`, so a selection is copied. */
export async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
