export interface UserFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export const MAX_FILE_MB = 10;
export const MAX_FILE_BYTES = MAX_FILE_MB * 2 ** 20;
