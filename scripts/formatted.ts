import { format } from 'oxfmt';
import settings from '../.oxfmtrc.json' with { type: 'json' };

/** The text as `npm run format` would leave it in this file. */
export async function formatted(path: string, text: string): Promise<string> {
  const { code, errors } = await format(path, text, settings);
  if (errors[0]) throw new Error(`${path}: ${errors[0].message}`);
  return code;
}
