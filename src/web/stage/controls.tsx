import { Maximize, SunMoon, Volume2, VolumeX } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useT } from '../app/language.tsx';
import { LanguageChips } from '../app/preference-fields.tsx';
import { scheme, sound, usePreference } from '../app/preferences.ts';
import { IconButton } from '../ui/button.tsx';
import { play, wakeSound } from './sounds.ts';

const AWAKE_MS = 4000;

const STIRRINGS = ['pointermove', 'pointerdown', 'keydown', 'focusin'] as const;

/** These work the stage itself, and are pressed while everyone is watching. */
const TURNING_KEYS = new Set(['ArrowRight', 'ArrowLeft', 'End']);

/** Whether someone has just touched the screen, the mouse or the remote. */
function useStirred(): boolean {
  const [isStirred, setStirred] = useState(true);
  useEffect(() => {
    const rest = (): void => setStirred(false);
    let timer = setTimeout(rest, AWAKE_MS);
    const stir = (event: Event): void => {
      if (event.type !== 'pointermove' && sound.get() === 'on') wakeSound();
      if (event instanceof KeyboardEvent && TURNING_KEYS.has(event.key)) return;
      setStirred(true);
      clearTimeout(timer);
      timer = setTimeout(rest, AWAKE_MS);
    };
    for (const type of STIRRINGS) addEventListener(type, stir);
    return () => {
      clearTimeout(timer);
      for (const type of STIRRINGS) removeEventListener(type, stir);
    };
  }, []);
  return isStirred;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

function toggleScheme(): void {
  const chosen = scheme.get();
  const isDark = chosen === 'auto' ? matchMedia('(prefers-color-scheme: dark)').matches : chosen === 'dark';
  scheme.set(isDark ? 'light' : 'dark');
}

/** Language, sound, light and full screen. They fade away with the mouse pointer. */
export function Controls(): ReactNode {
  const t = useT();
  const isLoud = usePreference(sound) === 'on';
  const toggleSound = (): void => {
    sound.set(isLoud ? 'off' : 'on');
    if (!isLoud) play(['success']);
  };
  return (
    <div className="stage-controls" data-stirred={useStirred()}>
      <div className="panel">
        <LanguageChips />
        <IconButton
          icon={isLoud ? Volume2 : VolumeX}
          label={t('stage.sound')}
          aria-pressed={isLoud}
          data-sound
          onClick={toggleSound}
        />
        <IconButton icon={SunMoon} label={t('app.scheme')} onClick={toggleScheme} />
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={t('stage.full-screen')} onClick={toggleFullScreen} />
        )}
      </div>
    </div>
  );
}
