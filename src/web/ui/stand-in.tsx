import './stand-in.css';
import { Fragment, type ReactNode } from 'react';
import type { Text } from '../../engine/text.ts';
import { hasStandInMark, STAND_IN_MARK } from '../../text/stand-ins.ts';
import { useT } from '../app/language.tsx';
import { toast } from './toast.tsx';

/** For use near a note that explains it, or inside a button whose tap leads to a `StandInNote`. */
export function StandInStar(): ReactNode {
  const t = useT();
  return (
    <span className="stand-in-star">
      <span aria-hidden>{STAND_IN_MARK}</span>
      <span className="visually-hidden"> ({t('source.stand-in')})</span>
    </span>
  );
}

export function StandInNote(): ReactNode {
  const t = useT();
  return <p className="stand-in-note">{t('stand-in.footnote')}</p>;
}

/** Explains itself on a tap. */
function StandInMark(): ReactNode {
  const t = useT();
  return (
    <button
      type="button"
      className="stand-in-star"
      aria-label={t('source.stand-in')}
      onClick={() => toast(t('stand-in.footnote'))}
    >
      {STAND_IN_MARK}
    </button>
  );
}

/** A text in which a stand-in's mark can be tapped. */
export function MarkedText({ text }: { readonly text: Text }): ReactNode {
  const written = useT()(text);
  const at = hasStandInMark(text) ? written.lastIndexOf(STAND_IN_MARK) : -1;
  if (at < 0) return written;
  return (
    <>
      {written.slice(0, at)}
      <StandInMark />
      {written.slice(at + 1)}
    </>
  );
}

/** Several in a row, with dots between them. */
export function MarkedTexts({ texts }: { readonly texts: readonly Text[] }): ReactNode {
  return texts.map((text, at) => (
    <Fragment key={at}>
      {at > 0 && ' · '}
      <MarkedText text={text} />
    </Fragment>
  ));
}
