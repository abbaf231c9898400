import type { ReactNode } from 'react';
import type { Look } from '../../engine/heroes/choices.ts';
import { Emblem } from '../ui/emblem.tsx';

export type Choice = {
  readonly id: string;
  readonly look: Look;
  readonly name: string;
  readonly about?: string;
  readonly pick: () => void;
};

/** Big pictures, of which one is tapped. */
export function Tiles({ choices }: { readonly choices: readonly Choice[] }): ReactNode {
  return (
    <div className="maker-tiles">
      {choices.map(({ id, look, name, about, pick }) => (
        <button key={id} type="button" data-pick={id} data-colour={look.colour} onClick={pick}>
          <span className="maker-picture">
            <Emblem of={look} size="100%" />
          </span>
          <b className="display">{name}</b>
          {about && <span className="maker-about">{about}</span>}
        </button>
      ))}
    </div>
  );
}
