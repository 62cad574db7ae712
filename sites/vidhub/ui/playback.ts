import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSend } from '../../kit/ui/notices.ts';
import { track } from '../../kit/ui/track.ts';
import type { Playback, PlayerSettings } from '../model.ts';
import type { WatchView } from '../views.ts';

const SLIDER_REST_MS = 150;

export interface Transport {
  seconds: number;
  isPlaying: boolean;
  settings: PlayerSettings;
  toggle(): void;
  seek(seconds: number): void;
  setVolume(volume: number): void;
  change(settings: Partial<PlayerSettings>): void;
}

/** The player's clock and settings. The page answers at once, and tells the server of each change. */
export function useTransport({ video, player }: WatchView): Transport {
  const [seconds, setSeconds] = useState(Math.round(video.position * video.seconds));
  const [isPlaying, setPlaying] = useState(false);
  const [settings, setSettings] = useState(player);
  const send = useSend();
  const afterSeeking = useRest();
  const afterSliding = useRest();

  const report = (action: Playback['action'], at: number): void => {
    const position = Number((at / video.seconds).toFixed(4));
    track(`player_${action}`, action === 'seek' ? { position } : {});
    void send('POST', `videos/${video.id}/playback`, { action, position });
  };
  const play = (on: boolean, from: number): void => {
    setSeconds(from);
    setPlaying(on);
    report(on ? 'play' : 'pause', from);
  };
  const show = (changed: Partial<PlayerSettings>): void => setSettings((old) => ({ ...old, ...changed }));
  const save = (changed: Partial<PlayerSettings>): void => {
    const { speed, quality, muted, volume = settings.volume } = changed;
    if (speed) track('playback_speed_change', { speed });
    if (quality) track('quality_change', { quality });
    if (muted !== undefined) track('volume_change', { level: muted ? 0 : volume });
    void send('PATCH', 'player', changed);
  };

  const tick = useEffectEvent(() => {
    if (seconds + settings.speed < video.seconds) setSeconds((now) => now + settings.speed);
    else play(false, video.seconds);
  });
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [isPlaying]);

  return {
    seconds,
    isPlaying,
    settings,
    toggle: () => play(!isPlaying, seconds < video.seconds ? seconds : 0),
    seek(to) {
      setSeconds(to);
      afterSeeking(() => report('seek', to));
    },
    setVolume(volume) {
      show({ volume, muted: false });
      afterSliding(() => save({ volume, muted: false }));
    },
    change(changed) {
      show(changed);
      save(changed);
    },
  };
}

/** Runs the last action that it was given, once a dragged slider has come to rest. */
function useRest(): (action: () => void) => void {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  return (action) => {
    clearTimeout(timer.current);
    timer.current = setTimeout(action, SLIDER_REST_MS);
  };
}
