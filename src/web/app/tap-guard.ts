// One tap is one action. The second half of a double tap is stopped here, before any control hears of it, since
// whatever it lands on may have come under the finger with the first. A tap anywhere else goes through at once.

const DOUBLE_TAP = { ms: 350, px: 24 } as const;

/** Someone at a keyboard knows what comes next, so only a bounce is stopped. */
const KEY_BOUNCE_MS = 100;

/** After a slow answer, nobody has seen the new screen before this. */
const REACTION_MS = 150;

const MOST_PATIENCE_MS = 3000;

const TYPED_IN = 'textarea, input:not([type="checkbox"], [type="radio"], [type="file"])';

/** Controls that are tapped twice on purpose, such as a stepper's, say so with `data-repeats` on or around them. */
const REPEATING = `${TYPED_IN}, [data-repeats]`;

type Gesture = {
  readonly at: number;
  readonly tap?: { readonly x: number; readonly y: number; readonly control: Element | undefined };
  readonly key?: string;
  until: number;
  hasActed?: boolean;
};

let last: Gesture | undefined;
let isStopped = false;

const controlAt = ({ target }: Event): Element | undefined =>
  (target instanceof Element && target.closest('button, a, label, input, textarea, select')) || undefined;

function isSecondTap(event: PointerEvent): boolean {
  if (!last?.tap || event.timeStamp >= last.until) return false;
  const { x, y, control } = last.tap;
  if (control && control === controlAt(event)) return last.hasActed === true || !control.closest(REPEATING);
  return Math.hypot(event.clientX - x, event.clientY - y) < DOUBLE_TAP.px;
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onKey(event: KeyboardEvent): void {
  const { key, repeat, timeStamp: at, ctrlKey, metaKey } = event;
  isStopped = false;
  const isTyping = key !== 'Enter' && controlAt(event)?.matches(TYPED_IN);
  const isOwnLine = event.target instanceof HTMLTextAreaElement;
  if (ctrlKey || metaKey || isTyping || isOwnLine || !/^(Enter| |\d)$/.test(key)) return;
  const isHeldDown = repeat && (key !== ' ' || controlAt(event));
  if (isHeldDown || (last?.key === key && last.hasActed && at < last.until)) stop(event);
  else last = { at, key, until: at + KEY_BOUNCE_MS };
}

export function guardTaps(): void {
  addEventListener('pointerdown', (event) => (isStopped = isSecondTap(event)), true);
  addEventListener(
    'pointerup',
    (event) => {
      const { clientX: x, clientY: y, timeStamp: at } = event;
      if (!isStopped) last = { at, tap: { x, y, control: controlAt(event) }, until: at + DOUBLE_TAP.ms };
    },
    true,
  );
  addEventListener(
    'click',
    (event) => {
      if (isStopped) stop(event);
      isStopped = false;
    },
    true,
  );
  addEventListener('keydown', onKey, true);
}

/** Says that the latest tap or key has set this going. Its repeat is then stopped until the result can be seen. */
export async function acting<T>(work: Promise<T>): Promise<T> {
  const gesture = last;
  // Such as a text that saves itself.
  if (!gesture || performance.now() - gesture.at > MOST_PATIENCE_MS) return work;
  const usual = gesture.until;
  Object.assign(gesture, { hasActed: true, until: gesture.at + MOST_PATIENCE_MS });
  try {
    return await work;
  } finally {
    gesture.until = Math.max(usual, performance.now() + (gesture.tap ? REACTION_MS : 0));
  }
}

const POLL_MS = 50;

/** Resolves once the latest tap has had its result, for work that can wait and would compete with it. */
export async function afterTaps(): Promise<void> {
  while (performance.now() < (last?.until ?? 0)) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
