import type { Database, Topic } from './model.ts';

const TOPIC_WORDS: Record<Topic, RegExp> = {
  greeting:
    /\b(h[ea]llo+|hi+|he+y+a?|hiya|howdy|yo|greetings|good (morning|afternoon|evening|day)|hola|bonjour|ciao|ni ?hao)\b|^\W*(morning|afternoon|evening)\b|[你您]好|👋/iu,
  // "A storage report" and "the status of the disks" ask about storage alone.
  status:
    /(?<!(storage|disk|usage|capacity|query) (status )?)\b(status|health|healthy|report|overview)\b(?! (report )?(of|on|for) (the |my |our )?(storage|disk))|how('s| is| are) (the |my |our )?(system|database|everything|things)|\b(systems?|everything) (is |are )?(ok|okay|up|running)\b/i,
  storage: /\b(storage|disks?|capacity|space|fullest)\b/i,
  'slow queries': /\b(slow|quer(y|ies)|performance)\b/i,
};

export function topicsOf(text: string): Topic[] {
  return (Object.keys(TOPIC_WORDS) as Topic[]).filter((topic) => TOPIC_WORDS[topic].test(text));
}

export function replyTo(topics: Topic[], databases: Database[], firstName: string): string {
  const each = (line: (database: Database) => string): string =>
    databases.map((database) => `${database.id}: ${line(database)}`).join('\n');
  const replies: Record<Topic, string> = {
    greeting: `Hello, ${firstName}. I am watching ${databases.length} databases for you. What would you like to know?`,
    status: `All ${databases.length} databases are available. The busiest is at ${Math.max(...databases.map(({ cpuPercent }) => cpuPercent))}% CPU, and no failover has happened this week.`,
    storage: `Storage in use:\n${each(({ usedGb, capacityGb }) => `${usedGb} of ${capacityGb} GB (${Math.round((usedGb / capacityGb) * 100)}%)`)}`,
    'slow queries': `Slow queries in the last hour:\n${each(({ slowQueries }) => String(slowQueries))}`,
  };
  return (
    topics.map((topic) => replies[topic]).join('\n\n') ||
    'I can tell you about system status, storage usage or slow queries. Which would you like?'
  );
}
