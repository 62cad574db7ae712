import type { Endpoint } from './endpoint.ts';
import type { ModelOptions } from './options.ts';
import type { WebProxy } from './web-proxy.ts';

/** All that it takes to call one alias's model. */
export interface Connection {
  endpoint: Endpoint;
  apiKey: string | undefined;
  options: ModelOptions;
  proxy: WebProxy;
  /** Where the workers of a run tell each other of throttles. */
  throttleFolder: string;
  /** The variables with which the user changes this alias, for messages. */
  variables: Record<'key' | 'baseUrl' | 'model', string>;
}
