import type { Connection } from './connection.ts';
import type { EndpointFailure } from './failure.ts';
import { retirementOf } from './prices.ts';
import { PROVIDERS, type Provider } from './providers.ts';

/** What the user can do about a failure that outlasted our tries. */
export function adviceOn({ kind, status }: EndpointFailure, connection: Connection): string {
  const { variables } = connection;
  switch (kind) {
    case 'key':
      return `Check the key in ${variables.key}, and that it is for this URL and region.`;
    case 'quota':
      return "The account's credit or daily quota is used up; add to it, or try another day.";
    case 'throttle':
      return "Use fewer workers, or raise the alias's maxWaitMs.";
    case 'overflow':
      return "Lower the alias's contextTokens or maxOutputTokens.";
    case 'model':
      return adviceOnModel(connection);
    case 'passing':
      return status ? 'Try again later.' : `Check that the server is up, and ${variables.baseUrl} and HTTPS_PROXY.`;
    case 'request':
      return status === 400 || status === 422
        ? "Check the alias's options, such as api, observe, computerTool and body."
        : `Check the base URL, which ${variables.baseUrl} sets; most end in /v1.`;
  }
}

export function adviceOnModel({ endpoint: { seller, model }, variables }: Connection): string {
  const date = retirementOf(seller, model);
  const { currentModel }: Provider = PROVIDERS[seller];
  const retirement = date ? `${model} is listed as retired from ${date}. ` : '';
  const example = currentModel && currentModel !== model ? `, such as ${currentModel}` : '';
  return `${retirement}Set ${variables.model}, or the model in the config, to one that is served${example}.`;
}
