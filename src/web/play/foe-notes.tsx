import './foe-notes.css';
import { ChevronsUpDown, StickyNote } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Character } from '../../engine/state.ts';
import { foldNames } from '../../text/alike-names.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { ShortName } from '../ui/short-name.tsx';
import { type Note, notesOn } from './notes-on.ts';

const MOST_FOLDED = 2;

const namesIn = ({ names }: Note): string => foldNames(names).join(', ');

/**
 * The GM's notes on the foes whose turn it is, or who was tapped. While any foe has notes the strip keeps its place and
 * its height, and unfolds into a dialog, so that nothing under it moves as the turn passes.
 */
export function FoeNotes({ selected }: { readonly selected: Character | undefined }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  // What was opened stays to be read, though the foes play on.
  const [opened, setOpened] = useState<readonly Note[]>();
  const all = notesOn(state.cast);
  const acting = game.rules.acting(state);
  const due = notesOn([
    ...new Set([selected ?? [], state.cast.filter(({ id }) => acting.includes(id))].flat()),
  ]);
  const isShown = due.length > 0 || (all.length > 0 && game.rules.round(state) !== null);
  return (
    <>
      {isShown && (
        <button
          type="button"
          className="foe-notes"
          data-due={Math.min(due.length, MOST_FOLDED)}
          aria-haspopup="dialog"
          onClick={() => setOpened(due.length > 0 ? due : all)}
        >
          <Icon of={StickyNote} size={18} aria-hidden />
          <span className="grow">
            {due.length === 0 && <span className="foe-note">{t('play.foe-notes')}</span>}
            {due.slice(0, MOST_FOLDED).map((note) => (
              <span key={note.text} className="foe-note">
                <b>
                  <ShortName name={namesIn(note)} />
                </b>{' '}
                {note.text.replaceAll(/\n+/g, ' · ')}
              </span>
            ))}
          </span>
          {due.length > MOST_FOLDED && <b>+{due.length - MOST_FOLDED}</b>}
          <Icon of={ChevronsUpDown} size={16} aria-hidden />
        </button>
      )}
      {opened && (
        <Dialog title={t('play.foe-notes')} onClose={() => setOpened(undefined)}>
          {opened.map((note) => (
            <section key={note.text}>
              <h3>{namesIn(note)}</h3>
              <p className="character-notes">{note.text}</p>
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}
