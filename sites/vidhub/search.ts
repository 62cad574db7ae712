import { matchesWords } from '../kit/index.ts';
import type { Order, State, Video } from './model.ts';
import { channelWith } from './views.ts';

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The videos that have at least half of the words: the whole phrase first, then by words found, then by views. */
export function search(state: State, query: string): Video[] {
  const wanted = wordsOf(query);
  const scoreOf = ({ title, summary, topic, channelId }: Video): number => {
    const text = [title, summary, topic, channelWith(state, channelId).name].join(' ');
    const words = wordsOf(text);
    const hits = wanted.filter(
      (part) => words.some((word) => word.startsWith(part)) || matchesWords(part, text),
    ).length;
    return hits + Number(wordsOf(title).join(' ').includes(wanted.join(' ')));
  };
  if (wanted.length === 0) return [];
  return state.videos
    .map((video) => ({ video, score: scoreOf(video) }))
    .filter(({ score }) => score >= wanted.length / 2)
    .sort((a, b) => b.score - a.score || b.video.views - a.video.views)
    .map(({ video }) => video);
}

const COMPARISONS: Record<Order, (a: Video, b: Video) => number> = {
  relevance: () => 0,
  popular: (a, b) => b.views - a.views,
  latest: (a, b) => a.daysOld - b.daysOld,
  oldest: (a, b) => b.daysOld - a.daysOld,
};

export function ordered(videos: Video[], order: Order): Video[] {
  return videos.toSorted(COMPARISONS[order]);
}
