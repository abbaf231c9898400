/** "1,5" is one and a half, and "1 500" is fifteen hundred, but "1,500" may be either. */
export function readingsOf(written: string): number[] {
  const text = written.trim().replaceAll(/[−–]/g, '-');
  const decimal = (digits: string): number => Number(digits.replace(',', '.'));
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return [decimal(text), Number(text.replace(/[.,]/, ''))];
  if (/^[+-]?\d{1,3}(\s\d{3})+([.,]\d+)?$/.test(text)) return [decimal(text.replaceAll(/\s/g, ''))];
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text) ? [decimal(text)] : [];
}
