import { type KeyboardEvent, useEffect, useMemo, useRef, useState } from 'react';
import { distance } from '../../engine/board/geometry/plane.ts';
import { isPlaced, radiusOf, type Survey } from '../../engine/board/survey.ts';
import type { Door, Placed, Point } from '../../engine/board/types.ts';
import { findCharacter } from '../../engine/cast.ts';
import type { Offer } from '../../engine/display.ts';
import type { Field, FilledForm, Picks } from '../../engine/fill-form.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import type { Command } from '../../engine/perform.ts';
import { same } from '../../engine/same.ts';
import type { CharacterId } from '../../engine/state.ts';
import { holds } from '../../table/seat.ts';
import { type Observable, observable } from '../app/observable.ts';
import { useTable } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';
import { useFill } from '../play/offers.ts';
import type { TurnForm } from '../play/turn-form.ts';
import { toggled } from '../ui/toggled.ts';
import type { Drag } from './canvas.tsx';
import { doorAt, nudged, spotAt, tokenAt } from './hit.ts';
import { hasLapsed, isHarmless, moveOf, placeOf, type Step, walks } from './step.ts';

/** What the board does with taps, drags and keys. */
export type Gestures = {
  onTap(this: void, point: Point, pixel: number): void;
  onGrab(this: void, point: Point, pixel: number): Drag | undefined;
  onKeyDown(this: void, event: KeyboardEvent): void;
};

export type Steering = Gestures & {
  /** The open form as it stands, unless someone is being asked something. */
  readonly filled: FilledForm | undefined;
  /** A token under the finger. Only what shows it is drawn again as it moves. */
  readonly dragged: Observable<Step | undefined>;
  /** One that waits for a yes. */
  readonly proposed: Step | undefined;
  /** The one that was tapped. */
  readonly door: Door | undefined;
  /** A tap on a token. */
  pick(this: void, who: Placed): void;
  send(this: void, command: Command, force?: boolean): void;
  dismiss(this: void): void;
};

const fieldOf = (form: FilledForm | undefined, name: string): Field | undefined =>
  form?.fields.find((field) => field.name === name);

/** A drag that ends this near its start is called off. */
const STAYS = 0.3;

/** Plays the board: it picks targets and spots for the open form, and moves tokens. */
export function useSteering(survey: Survey, form: TurnForm, onSelect: (id: CharacterId) => void): Steering {
  const table = useTable();
  const { game, state, view, isGm, act } = table;
  const { board } = survey;
  const fill = useFill();
  const { open, picks } = form;
  const isAsking = waitingAt(table).front.length > 0;
  const actor = !isAsking && isPlaced(form.actor) ? form.actor : undefined;
  const filled = useMemo(
    () => (open && !isAsking ? fill(open, picks) : undefined),
    [fill, open, picks, isAsking],
  );
  const [dragged] = useState(() => observable<Step | undefined>(undefined));
  /** It lapses when the token or the door has changed. */
  const [noted, setNoted] = useState<{ readonly step?: Step; readonly door?: Door }>({});

  const set = (changes: Picks, offer: Offer | undefined = open): void =>
    form.fill(offer, offer === open ? { ...picks, ...changes } : changes);
  const aimField = fieldOf(filled, 'at');
  const isWalker = (who: Placed): boolean => who === actor && walks(table, who);
  const noticed = noted.step && findCharacter(state, noted.step.who.id);
  const proposed =
    (noted.step &&
      isPlaced(noticed) &&
      same(noticed.at, noted.step.who.at) && { who: noticed, to: noted.step.to }) ||
    (actor && Array.isArray(picks['to']) && !same(picks['to'], actor.at)
      ? { who: actor, to: picks['to'] as unknown as Point }
      : undefined);

  function dismiss(): void {
    setNoted({});
    if (picks['to'] !== undefined) set({ to: undefined });
  }

  function propose(step: Step): void {
    const isForm = isWalker(step.who);
    setNoted(isForm ? {} : { step });
    if (isForm) set({ to: step.to });
  }

  function send(command: Command, force?: boolean): void {
    void act(command, force ? { force } : {}).then((isTaken) => {
      dragged.set(undefined);
      if (isTaken) latest.current.dismiss();
    });
  }

  /** The open form takes them as its target, or else the first that can. */
  function aimAt(target: Placed): boolean {
    if (aimField) {
      set({ at: target.at });
      return true;
    }
    const several = fieldOf(filled, 'targets');
    if (several?.kind === 'several' && several.candidates.includes(target)) {
      set({ targets: toggled(several.value, target.id) });
      return true;
    }
    if (!actor || (target === actor && filled?.command.do !== 'use-power')) return false;
    const takes = (offer: Offer | undefined): boolean => {
      const field = offer && fieldOf(offer === open ? filled : fill(offer), 'target');
      return field?.kind === 'who' && field.candidates.includes(target);
    };
    const isFriend = target.side === actor.side;
    // A tap on a friend is not taken for an attack, and outside a fight the GM is more likely picking whom to run.
    if (isFriend && (open === undefined || open.rank === 'main') && filled?.command.do === 'attack')
      return false;
    if (isGm && game.rules.round(state) === null && filled?.command.do !== 'attack' && !takes(open))
      return false;
    const offer = [open, ...(isFriend ? [] : form.offers.filter(({ rank }) => rank === 'main'))].find(takes);
    if (offer) set({ target: target.id, ...(picks['to'] === null && { to: undefined }) }, offer);
    return offer !== undefined;
  }

  function pick(who: Placed): void {
    setNoted({});
    if (who === actor) {
      if (proposed || filled?.command.do !== 'use-power' || !aimAt(who)) dismiss();
    } else if (!aimAt(who) && holds(view.seat, who.id)) onSelect(who.id);
  }

  function drop(step: Step): void {
    const { who, to } = step;
    if (distance(who.at, to) < STAYS) return dragged.set(undefined);
    if (!walks(table, who)) return send(placeOf(step));
    const move = moveOf(step);
    if (isHarmless(game.display.board.plan(state, move)?.move) && !preview(game, state, move).refused)
      return send(move);
    dragged.set(undefined);
    // Dropping a token on a foe means the same as tapping the foe.
    const under = tokenAt(survey, to, 0);
    if (!(isWalker(who) && under && under.side !== who.side && aimAt(under))) propose(step);
  }

  // A drag outlives the render in which it began.
  const latest = useRef({ drop, set, dismiss, table });
  useEffect(() => {
    const held = dragged.get();
    if (held && hasLapsed(latest.current.table, table, held.who)) dragged.set(undefined);
    latest.current = { drop, set, dismiss, table };
  });

  function onGrab(point: Point, pixel: number): Drag | undefined {
    const who = tokenAt(survey, point, pixel);
    const area = filled && aimField && game.display.board.plan(state, filled.command)?.area;
    if (area && who !== actor && distance(point, area.at) <= area.radius) {
      const move = ([x, y]: Point): void =>
        latest.current.set({ at: spotAt(board, [area.at[0] + x - point[0], area.at[1] + y - point[1]]) });
      return { move, end: move, cancel: () => move(point) };
    }
    if (!who || !holds(view.seat, who.id) || (isAsking && !isGm)) return undefined;
    const isOff = (): boolean => hasLapsed(table, latest.current.table, who);
    return {
      move(at) {
        const to = spotAt(board, at);
        if (!same(dragged.get()?.to, to) && !isOff()) dragged.set({ who, to });
      },
      end: (at) => (isOff() ? dragged.set(undefined) : latest.current.drop({ who, to: spotAt(board, at) })),
      cancel: () => dragged.set(undefined),
    };
  }

  function onTap(point: Point, pixel: number): void {
    const [who, door, to] = [
      tokenAt(survey, point, pixel),
      doorAt(board, point, pixel),
      spotAt(board, point),
    ];
    const isOnToken = who && distance(who.at, point) <= radiusOf(survey, who);
    if (aimField && !isOnToken) set({ at: to });
    else if (who && (isOnToken || !door)) pick(who);
    else if (door && (isGm || actor)) setNoted({ door });
    else if (actor && distance(point, to) < 1) propose({ who: actor, to });
    else dismiss();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const focused = findCharacter(state, (event.target as HTMLElement).dataset['token']);
    const own = isPlaced(focused) && holds(view.seat, focused.id) ? focused : undefined;
    const who = own ?? actor;
    const step = proposed?.who === who ? proposed : undefined;
    const aimed = !own && aimField?.kind === 'spot' ? (aimField.value ?? actor?.at ?? [0, 0]) : undefined;
    const from = aimed ?? step?.to ?? who?.at;
    const to = from && nudged(board, from, event);
    if (to && aimed) set({ at: to });
    else if (to && who) propose({ who, to });
    else if (event.key === 'Escape' && proposed) dismiss();
    else if (event.key === 'Enter' && step && own === focused)
      send(walks(table, step.who) ? moveOf(step) : placeOf(step));
    else if (event.key === 'Enter' && !focused)
      document.querySelector<HTMLElement>('.play-turn [data-submit]')?.focus();
    else return;
    event.preventDefault();
  }

  const door = board.doors.find((each) => same(each, noted.door));
  return { filled, dragged, proposed, door, onTap, onGrab, onKeyDown, pick, send, dismiss };
}
