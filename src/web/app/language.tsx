import { createContext, type ReactNode, use, useDeferredValue, useEffect, useMemo } from 'react';
import type { Game } from '../../engine/game.ts';
import {
  type Catalogue,
  catalogueIn,
  type Language,
  type Text,
  type Values,
  type Wordings,
} from '../../engine/text.ts';
import { createTranslator, type Names, type Translator } from '../../text/translator.ts';
import { once } from './once.ts';
import { language as preferred, usePreference } from './preferences.ts';

const CATALOGUES: Readonly<Record<Language, () => Promise<{ default: Catalogue[] }>>> = {
  en: () => import('./catalogues/en.ts'),
  sv: () => import('./catalogues/sv.ts'),
  fi: () => import('./catalogues/fi.ts'),
};

async function loadTranslator(language: Language, game?: Game, more: Wordings = {}): Promise<Translator> {
  const [shared, own = {}] = await Promise.all([CATALOGUES[language](), game?.messages[language]()]);
  return createTranslator(language, [...shared.default, own, catalogueIn(language, [more])], (key) =>
    console.error(`Missing message: ${key}`),
  );
}

type Loaders = Map<Game | undefined, (language: Language) => Promise<Translator>>;

const loadersWith = new Map<Wordings | undefined, Loaders>();

export function translatorFor(language: Language, game?: Game, more?: Wordings): Promise<Translator> {
  const loaders: Loaders = loadersWith.get(more) ?? new Map();
  const load = loaders.get(game) ?? once((wanted: Language) => loadTranslator(wanted, game, more));
  loadersWith.set(more, loaders.set(game, load));
  return load(language);
}

const TranslatorContext = createContext<Translator | undefined>(undefined);

/** How character ids in texts become names. The log gives each entry the names of its own time. */
export const NamesContext = createContext<Names | undefined>(undefined);

/** Gives its children the app's messages, and the game's if there is one. */
export function Messages({
  game,
  more,
  children,
}: {
  readonly game?: Game;
  /** A screen's own, which are fetched with it and not in the first load. */
  readonly more?: Wordings;
  readonly children: ReactNode;
}): ReactNode {
  const language = useDeferredValue(usePreference(preferred));
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return <TranslatorContext value={use(translatorFor(language, game, more))}>{children}</TranslatorContext>;
}

export function useTranslator(): Translator {
  const translator = use(TranslatorContext);
  if (!translator) throw new Error('There is no <Messages> above this component');
  return translator;
}

/** `t('key', values)` for a message, or `t(text)` for any `Text`. */
export type Translate = (text: Text, values?: Values) => string;

export function useT(): Translate {
  const translator = useTranslator();
  const names = use(NamesContext);
  return useMemo(
    () => (text, values) =>
      typeof text === 'string' ? translator.message(text, values, names) : translator.text(text, names),
    [translator, names],
  );
}
