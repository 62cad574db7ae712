// A shorter key is a placeholder such as "ollama", and masking it would garble ordinary words.
const MIN_SECRET_CHARACTERS = 8;
const KEY_VARIABLE = /(KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS?)(_?\d+)?$|^SKIDPAD_SECRET_/i;
// Such as POSTGRES_PASSWORD=password.
const ORDINARY_WORD = /^[a-z]{1,12}$/;

export function maskSecrets(text: string, secrets: readonly string[]): string {
  return secrets
    .filter((secret) => secret.length >= MIN_SECRET_CHARACTERS)
    .sort((a, b) => b.length - a.length)
    .reduce((masked, secret) => masked.replaceAll(secret, '[key]'), text);
}

/** The values of the variables that are named as keys are. */
export function keysIn(environment: Record<string, string | undefined>): string[] {
  return Object.entries(environment)
    .flatMap(([name, value = '']) => (KEY_VARIABLE.test(name) ? [value.trim()] : []))
    .filter((value) => value.length >= MIN_SECRET_CHARACTERS && !ORDINARY_WORD.test(value));
}
