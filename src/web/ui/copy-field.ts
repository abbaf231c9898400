/** Selects a field's text and copies it. Resolves to whether it could, since plain http has no clipboard. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement | null): Promise<boolean> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? '');
    return true;
  } catch {
    return false;
  }
}
