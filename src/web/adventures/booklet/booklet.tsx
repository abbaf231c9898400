import './booklet.css';
import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Adventure, Handout } from '../../../engine/adventures/types.ts';
import { keyFor } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { PageBar } from '../../cast/link-button.tsx';
import { Button } from '../../ui/button.tsx';
import { ChipPicker } from '../../ui/chips.tsx';
import { adventurePath } from '../editor/paths.ts';
import { Markdown } from '../markdown.tsx';
import { coverOf, hasPicture, Picture } from '../picture.tsx';
import { Illustration } from './illustration.tsx';
import { ScenePages } from './scene-pages.tsx';

const CHOICES = ['all', 'scenes', 'handouts'] as const;

/** A longer one is set smaller, to stay on the cover. */
const LONG_TITLE = 30;

type Props = { readonly adventure: Adventure };

/** It gives nothing away, since it lies on the table. */
function Cover({ adventure }: Props): ReactNode {
  const t = useT();
  const { game } = useTable();
  const cover = coverOf({ ...adventure, scenes: adventure.scenes.slice(0, 1) });
  return (
    <section className="booklet-page booklet-cover">
      {cover && <Illustration of={cover} />}
      <h2 data-long={adventure.name.length > LONG_TITLE}>{adventure.name}</h2>
      <p>{t('booklet.for-game', { game: keyFor('game', game.id) })}</p>
    </section>
  );
}

function Introduction({ adventure: { notes, scenes } }: Props): ReactNode {
  const t = useT();
  if (!notes && scenes.length < 2) return null;
  return (
    <section className="booklet-page">
      <h2>{t('booklet.for-gm')}</h2>
      {notes && (
        <div className="booklet-columns">
          <Markdown text={notes} />
        </div>
      )}
      {scenes.length > 0 && <h3 className="booklet-heading">{t('writer.scenes')}</h3>}
      <ol className="booklet-contents" data-pictured={scenes.some(hasPicture)}>
        {scenes.map((scene, at) => (
          <li key={scene.id} data-pictured={hasPicture(scene)}>
            <Picture of={scene} />
            <span>
              <b>{at + 1}</b> {scene.name}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A few lines by themselves are set large, to fill their page. */
const isBrief = (handout: Handout): boolean => {
  const { text = '' } = handout;
  return !hasPicture(handout) && text.length < 320 && text.split(/\n+/).length < 8;
};

/** Players get the page, so nothing else of the adventure is on it. */
const HandoutPage = ({ handout }: { readonly handout: Handout }): ReactNode => (
  <section className="booklet-page booklet-handout" data-brief={isBrief(handout)}>
    <div>
      <h2>{handout.name}</h2>
      {hasPicture(handout) && <Picture of={handout} fit="contain" alt={handout.name} />}
      {handout.text && <Markdown text={handout.text} />}
    </div>
  </section>
);

export function Booklet({ adventure }: Props): ReactNode {
  const t = useT();
  const [wanted, setWanted] = useState<(typeof CHOICES)[number]>('all');
  const handouts = adventure.scenes.flatMap((scene) => scene.handouts ?? []);
  const pages = handouts.length > 0 ? wanted : 'all';
  return (
    <>
      <PageBar back={adventurePath(adventure)}>
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          {t('cast.print')}
        </Button>
      </PageBar>
      {handouts.length > 0 && (
        <div className="booklet-choice">
          <ChipPicker
            label={t('booklet.pages')}
            options={CHOICES.map((id) => ({ id, label: t(`booklet.pages.${id}`) }))}
            value={pages}
            onChange={setWanted}
          />
        </div>
      )}
      <article className="booklet">
        {pages !== 'handouts' && (
          <>
            <Cover adventure={adventure} />
            <Introduction adventure={adventure} />
            {adventure.scenes.map((scene, at) => (
              <ScenePages key={scene.id} scene={scene} number={at + 1} />
            ))}
          </>
        )}
        {pages !== 'scenes' && handouts.map((handout, at) => <HandoutPage key={at} handout={handout} />)}
      </article>
    </>
  );
}
