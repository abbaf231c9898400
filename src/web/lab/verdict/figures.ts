import type { Report } from '../../../engine/simulation/report.ts';
import type { Text } from '../../../engine/text.ts';
import { percentText } from '../../../text/chances/percent.ts';
import type { Translator } from '../../../text/translator.ts';

export const FIGURES = ['wins', 'down', 'death'] as const;

type Figure = (typeof FIGURES)[number];

export const sharesOf = ({ risks }: Report): Record<Figure, number> => ({
  wins: 1 - risks.defeat.share,
  down: risks.down.share,
  death: risks.death.share,
});

/** What didn't happen in a few hundred fights still may, so none reads 0% or 100%. */
export function figuresOf(t: Translator, report: Report): Record<Figure, Text> {
  const { wins, down, death } = sharesOf(report);
  const text = (share: number): Text => percentText(t, Math.min(0.999, Math.max(0.001, share)));
  return { wins: text(wins), down: text(down), death: text(death) };
}
