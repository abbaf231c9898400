import { WebSocket } from 'ws';
import type { Die } from '../../src/engine/random.ts';
import { randomId } from '../../src/engine/random.ts';
import type { Game } from '../../src/engine/game.ts';
import type { State } from '../../src/engine/state.ts';
import { newCampaign, writeCampaignFile } from '../../src/files/campaign/format.ts';
import { loadGame } from '../../src/games/index.ts';
import type { Hello } from '../../src/table/protocol.ts';
import type { Request } from '../../src/table/request.ts';
import type { View } from '../../src/table/view.ts';
import { type LiveLink, SocketConnection } from '../../src/web/live/socket-connection.ts';
import { randomAnswers, randomCommand } from '../random-play.ts';

// What the tests, the soak and the benchmark need to be clients, with the app's own connection.

export const socketUrl = (url: string): string => new URL('api/socket', url).href.replace('http', 'ws');

export function until(connection: SocketConnection, holds: (link: LiveLink) => unknown): Promise<LiveLink> {
  return new Promise((resolve) => {
    const check = () => {
      if (!holds(connection.current())) return;
      stop();
      resolve(connection.current());
    };
    const stop = connection.subscribe(check);
    check();
  });
}

/** Messages come in order, so after a round trip a line has all that it had been sent. */
export async function caughtUp<Line extends SocketConnection>(line: Line): Promise<Line> {
  await line.page(0);
  return line;
}

export const viewOf = (connection: SocketConnection): View => connection.current().view!;

/** Resolves once it is online or turned away. `hear` gets every message as it came. */
export async function connect(
  url: string,
  credentials: Pick<Hello, 'campaign' | 'token' | 'watches'>,
  hear?: (text: string) => void,
): Promise<SocketConnection> {
  class Tapped extends WebSocket {
    constructor(address: string) {
      super(address);
      if (hear) this.on('message', (data: Buffer) => hear(data.toString()));
    }
  }
  const connection = new SocketConnection({ url: socketUrl(url), credentials, WebSocket: Tapped });
  await until(connection, ({ status }) => status === 'online' || status === 'closed');
  return connection;
}

export const call = (url: string, path: string, token?: string, init: RequestInit = {}): Promise<Response> =>
  fetch(new URL(`api/${path}`, url), { ...init, headers: token ? { authorization: `Bearer ${token}` } : {} });

export async function postCampaign(url: string, state: State, token?: string): Promise<string> {
  const body = writeCampaignFile(newCampaign(await loadGame(state.game), state));
  const response = await call(url, 'campaigns', token, { method: 'POST', body });
  if (!response.ok) throw new Error(await response.text());
  return ((await response.json()) as { id: string }).id;
}

export const askForSeat = (
  url: string,
  invitation: string,
  name: string,
  characters: string[],
  id = randomId(),
): Promise<Response> =>
  call(url, 'seats', invitation, { method: 'POST', body: JSON.stringify({ id, name, characters }) });

export async function takeSeat(
  url: string,
  invitation: string,
  name: string,
  characters: string[],
): Promise<string> {
  const response = await askForSeat(url, invitation, name, characters);
  if (!response.ok) throw new Error(await response.text());
  return ((await response.json()) as { token: string }).token;
}

/** The GM's next move in random play: an answer to whatever is asked, or else some command on offer. */
export const randomRequest = (game: Game, { state, pending }: View, die: Die): Request =>
  pending
    ? { type: 'answer', answers: randomAnswers(pending.questions, die) }
    : { type: 'act', command: randomCommand(game, state, die) };
