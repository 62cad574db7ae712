export interface SdkOptions {
  baseURL: string;
  apiKey: string;
  maxRetries: 0;
  timeout: number;
  logLevel: 'off';
  fetch: typeof fetch;
}

/** Sends one request through a maker's SDK. The reply is left unread, so that its size can be limited. */
export type Send<Request> = (request: Request, signal: AbortSignal) => Promise<Response>;
