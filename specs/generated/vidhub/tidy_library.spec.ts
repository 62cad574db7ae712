import { runFamily, test } from '../../../fixtures/index.ts';
import { vidhub } from '../../../sites/vidhub/index.ts';
import { addToPlaylist, likeVideo, startPlaylist, subscribe, takeOffPlaylist, unsubscribe } from './operations.ts';

test('tidy playlists, likes and subscriptions', {
  tag: ['@generated', '@very-hard', '@dialogs', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(vidhub)],
    jobs: [addToPlaylist, takeOffPlaylist, startPlaylist, likeVideo, subscribe, unsubscribe],
    pointing: ['name', 'property', 'superlative', 'all'],
    parts: [1, 2],
    conditional: 0.25,
    decoys: 2,
  });
});
