import type { OpenSite } from '../../sites/kit/open-site.ts';
import type { Random } from '../../sites/kit/random.ts';
import type { Part } from './part.ts';
import { joined, type Phrase, say, sentence } from './phrase.ts';

/** The parts in sentences. None says "then", as no check holds the agent to an order. */
export function goalOf(parts: readonly Part[], start: OpenSite, random: Random): Phrase {
  // The grader of answers looks for the goal's question, so no request is put as a second one.
  const mayAsk = !parts.some(({ isQuestion }) => isQuestion);
  const sentences = parts.map(({ says, isQuestion, isConditional }, index) => {
    if (isConditional) return index === 0 ? says : random.pick([say`also, ${says}`, say`one more thing: ${says}`]);
    if (isQuestion) return index === 0 ? says : random.pick([says, say`also, ${says}`, say`and a question: ${says}`]);
    if (index > 0) return random.pick([say`also ${says}`, say`please also ${says}`, say`besides that, ${says}`]);
    const canAsk = mayAsk && !/[.?!]["”]?$/.test(says.text);
    return random.pick([says, says, say`please ${says}`, canAsk ? say`could you ${says}?` : says]);
  });
  const elsewhere = [...new Set(parts.flatMap(({ sites }) => sites))]
    .filter((site) => site !== start)
    .map((site) => say`you will also need ${site.definition.name} (${site.url()})`);
  return joined([...sentences, ...elsewhere].map(sentence));
}
