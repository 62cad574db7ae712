import sharp from 'sharp';
import { type FileContent, PICTURE_PIXELS } from './content.ts';

const MAX_PIXELS = 64_000_000;

export async function pictureContent(bytes: Buffer): Promise<FileContent> {
  const jpeg = await sharp(bytes, { limitInputPixels: MAX_PIXELS, autoOrient: true })
    .resize(PICTURE_PIXELS, PICTURE_PIXELS, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg()
    .toBuffer();
  return { pageCount: 1, textOf: () => '', pictureOf: async () => jpeg };
}
