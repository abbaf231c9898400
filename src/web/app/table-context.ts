import { createContext, use } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Command } from '../../engine/perform.ts';
import type { Shapes, State } from '../../engine/state.ts';
import type { Connection, Home } from '../../table/connection.ts';
import type { Request } from '../../table/request.ts';
import type { View } from '../../table/view.ts';
import type { GameScreens } from '../games/kit.ts';

type ActSettings = Omit<Extract<Request, { type: 'act' }>, 'type' | 'command' | 'also'> & {
  readonly also?: Command[];
};

export type TableInPlay<G extends Shapes = Shapes> = {
  readonly game: Game<G>;
  readonly screens: GameScreens;
  readonly view: View;
  readonly state: State<G>;
  readonly isGm: boolean;
  readonly connection: Connection;
  /** Only the GM has one. */
  readonly home: Home | undefined;
  /** Resolves to whether it was accepted. A refusal is shown to the user. */
  send(this: void, request: Request): Promise<boolean>;
  act(this: void, command: Command, settings?: ActSettings): Promise<boolean>;
};

export const TableContext = createContext<TableInPlay | undefined>(undefined);

/** The open campaign. A game's own components name their shapes: `useTable<Tassar>()`. */
export function useTable<G extends Shapes = Shapes>(): TableInPlay<G> {
  const table = use(TableContext);
  if (!table) throw new Error('There is no <TableShell> above this component');
  return table as TableInPlay<G>;
}

/** For after a wait: it may be newer than the view that was drawn. */
export const viewNow = ({ connection, view }: TableInPlay): View => connection.current().view ?? view;
