/** A failure that the agent can do something about. Its message says what. */
export class ActionError extends Error {}
