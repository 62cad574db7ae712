import { box, repeat, shape } from '../../kit/svg.ts';
import type { Room } from '../model.ts';
import { indoors, type Look, oval, pendant, plant, print, skyline, table, WHITE, WOOD, windowAt } from './shapes.ts';

const bedroom = (look: Look, cover: string): string =>
  indoors(look) +
  windowAt(look, 430, 130) +
  print(180, look) +
  print(270, look) +
  box(130, 190, 264, 110, WOOD, 14) +
  repeat(2, (n) => box(152 + n * 116, 218, 104, 44, WHITE, 16)) +
  shape('M130 254h264l30 100h-324z', WHITE) +
  shape('M122 280h280l24 82h-328z', cover) +
  box(46, 260, 60, 60, WOOD, 4) +
  box(74, 230, 4, 30, '#444') +
  shape('M54 232l8-34h28l8 34z', '#ffe9b0') +
  plant(510, 340);

export const SCENES: Record<Room, (look: Look) => string> = {
  'Living room': (look) =>
    indoors(look) +
    windowAt(look, 250, 280) +
    print(110, look) +
    oval(300, 362, 210, 26, look.wall) +
    box(130, 212, 290, 90, look.deep, 20) +
    box(160, 232, 56, 46, look.accent, 10) +
    box(336, 232, 56, 46, WHITE, 10) +
    box(112, 268, 326, 58, look.deep, 16) +
    box(140, 278, 270, 3, '#fff3') +
    oval(290, 338, 70, 11, WOOD) +
    repeat(2, (n) => box(246 + n * 82, 340, 6, 30, WOOD)) +
    plant(500, 335),
  Bedroom: (look) => bedroom(look, look.accent),
  'Second bedroom': (look) => `<g transform="matrix(-1 0 0 1 600 0)">${bedroom(look, look.deep)}</g>`,
  Kitchen: (look) =>
    indoors(look) +
    windowAt(look, 190, 150) +
    repeat(5, (n) => box(40 + n * 82, 242, 80, 92, look.deep, 3) + box(68 + n * 82, 254, 24, 4, '#e6c27a')) +
    box(34, 230, 420, 12, WHITE, 3) +
    box(466, 100, 96, 234, '#c9d0d4', 8) +
    box(466, 186, 96, 3, '#0003') +
    box(476, 200, 5, 44, '#777') +
    box(40, 130, 120, 6, WOOD) +
    repeat(4, (n) => box(48 + n * 28, 102, 20, 28, n % 2 ? WHITE : look.accent, 4)) +
    box(74, 200, 58, 30, look.accent, 6) +
    pendant(400, look.accent),
  'Dining area': (look) =>
    indoors(look) +
    windowAt(look, 50, 130) +
    print(430, look) +
    pendant(300, look.deep) +
    table(look) +
    plant(530, 340),
  Bathroom: (look) =>
    indoors(look) +
    box(0, 170, 600, 122, `${look.deep}66`) +
    repeat(20, (n) => box(n * 30, 170, 1, 122, '#fff7')) +
    oval(470, 105, 52, 52, WOOD) +
    oval(470, 105, 47, 47, '#e4f1f5') +
    box(410, 236, 120, 90, WOOD, 4) +
    shape('M430 214h80q-4 22-24 22h-32q-20 0-24-22z', WHITE) +
    box(112, 190, 6, 60, '#b99750') +
    box(112, 188, 34, 6, '#b99750') +
    shape('M80 246h270q-4 100-70 100h-130q-66 0-70-100z', WHITE) +
    box(260, 244, 44, 62, look.accent, 4),
  Terrace: (look) =>
    skyline(look, 0, 0, 600, 300) +
    box(0, 300, 600, 100, '#d3b08a') +
    box(0, 226, 600, 6, WHITE) +
    repeat(25, (n) => box(n * 25, 230, 3, 70, WHITE)) +
    table(look) +
    plant(70, 355) +
    plant(530, 355),
  Exterior: (look) =>
    skyline(look, 0, 0, 600, 350) +
    box(0, 350, 600, 50, '#b9b4ac') +
    box(170, 100, 260, 254, look.wall) +
    shape('M152 104l48-52h200l48 52z', look.accent) +
    repeat(9, (n) => box(198 + (n % 3) * 78, 126 + Math.floor(n / 3) * 72, 48, 50, n % 4 ? '#9cc3d5' : '#ffe9b0', 3)) +
    box(272, 266, 56, 88, look.accent, 5) +
    repeat(2, (n) => box(96 + n * 398, 270, 10, 90, WOOD) + oval(101 + n * 398, 245, 48, 56, '#67996a')),
  Pool: (look) =>
    skyline(look, 0, 0, 600, 220) +
    box(0, 220, 600, 180, '#eadfcd') +
    shape('M110 272h380l90 128h-560z', '#4db4cf') +
    repeat(12, () => box(look.random.int(110, 440), look.random.int(285, 390), 50, 3, '#fff7', 2)) +
    box(298, 140, 4, 116, WOOD) +
    shape('M226 150q74-66 148 0z', look.accent) +
    repeat(2, (n) => shape(`M${180 + n * 140} 218l26 24h74v10h-80l-28-28z`, WHITE)) +
    plant(60, 290) +
    plant(540, 290),
};
