import type { Entry } from '../model.ts';

export const PEOPLE: Entry[] = [
  {
    title: 'Alan Turing',
    tagline: 'English mathematician and codebreaker',
    categories: ['Mathematicians', 'History of computing'],
    life: { born: '1912-06-23', bornIn: 'London, England', died: '1954-06-07', diedIn: 'Wilmslow, England' },
    facts: { Education: 'Cambridge; Princeton', 'Known for': '[[Turing machine]], [[Turing test]]' },
    lead: 'Alan Turing was an English mathematician who gave the idea of computation an exact meaning, and then helped to build some of the first machines that could carry it out.',
    sections: {
      Work: 'A paper of 1936 described what is now called the [[Turing machine]]. During the Second World War he led the attack on German naval ciphers at [[Bletchley Park]]. Afterwards he designed a stored-program computer, proposed the [[Turing test]] and studied how patterns form in living things.',
      'Prosecution and pardon':
        'In 1952 he was convicted over a relationship with a man, then a crime in Britain. He died of cyanide poisoning two years later. A royal pardon followed on 24 December 2013.',
    },
  },
  {
    title: 'Ada Lovelace',
    tagline: 'English mathematician and writer on computing',
    categories: ['Mathematicians', 'History of computing'],
    life: { born: '1815-12-10', bornIn: 'London, England', died: '1852-11-27', diedIn: 'London, England' },
    facts: { Father: 'Lord Byron', 'Known for': 'Notes on the [[Analytical Engine]]' },
    lead: 'Ada Lovelace was an English mathematician who saw that a calculating machine might work on symbols of any kind, and not on quantities alone.',
    sections: {
      'Early life': 'Her mother steered her towards mathematics. In 1833, aged seventeen, she met [[Charles Babbage]].',
      'The notes':
        'Her 1843 translation of an article on the [[Analytical Engine]] came with notes longer than the article itself. The last of them sets out, step by step, how the engine could find Bernoulli numbers.',
    },
  },
  {
    title: 'Marie Curie',
    tagline: 'Polish and French physicist and chemist',
    categories: ['Physicists', 'Chemists'],
    life: { born: '1867-11-07', bornIn: 'Warsaw', died: '1934-07-04', diedIn: 'Passy, France' },
    facts: { Spouse: '[[Pierre Curie]]', 'Nobel Prizes': 'Physics (1903), Chemistry (1911)' },
    lead: 'Marie Curie, born Maria Skłodowska, founded the study of radioactivity and won Nobel Prizes in two different sciences.',
    sections: {
      Research:
        'She found pitchblende to be more active than its uranium could explain. With [[Pierre Curie]] she traced the excess to two new elements, [[Polonium|polonium]] and [[Radium|radium]].',
      'Later years':
        'In the First World War she fitted out vehicles that took X-ray equipment to field hospitals. Her remains were moved to the Panthéon in 1995.',
    },
  },
  {
    title: 'Emmy Noether',
    tagline: 'German mathematician',
    categories: ['Mathematicians'],
    life: { born: '1882-03-23', bornIn: 'Erlangen, Germany', died: '1935-04-14', diedIn: 'Bryn Mawr, United States' },
    facts: { Education: 'University of Erlangen', 'Known for': 'Abstract algebra; symmetry in physics' },
    lead: 'Emmy Noether was a German mathematician who rebuilt algebra around structures such as rings and ideals.',
    sections: {
      Göttingen:
        'She came to Göttingen in 1915 and for years lectured unpaid. A theorem that she published in 1918 ties each continuous symmetry of a physical system to a conserved quantity.',
      Exile: 'Dismissed by the Nazi government in 1933, she spent her last two years teaching in Pennsylvania.',
    },
  },
  {
    title: 'Rosalind Franklin',
    tagline: 'English chemist and crystallographer',
    categories: ['Chemists', 'Life scientists'],
    life: { born: '1920-07-25', bornIn: 'London, England', died: '1958-04-16', diedIn: 'London, England' },
    facts: { Education: 'Cambridge', 'Known for': 'X-ray studies of DNA, coal and viruses' },
    lead: 'Rosalind Franklin was an English chemist whose X-ray measurements were central to working out the shape of DNA.',
    sections: {
      DNA: 'From 1951 she worked in London on fibres of DNA, and told apart a drier and a wetter form. Her results appeared on 25 April 1953, beside the model of the double helix.',
      Viruses: 'She then led a group at Birkbeck College that mapped the structure of tobacco mosaic virus.',
    },
  },
  {
    title: 'Charles Babbage',
    tagline: 'English mathematician and inventor',
    categories: ['Mathematicians', 'History of computing'],
    life: { born: '1791-12-26', bornIn: 'London, England', died: '1871-10-18', diedIn: 'London, England' },
    facts: { Education: 'Cambridge', 'Known for': 'Difference engine, [[Analytical Engine]]' },
    lead: 'Charles Babbage was an English mathematician who spent most of his life designing machines to do arithmetic without error.',
    sections: {
      Engines:
        'His difference engine was meant to print mathematical tables. He set it aside for the far more general [[Analytical Engine]], which [[Ada Lovelace]] explained to English readers.',
      Legacy: 'He finished neither. A difference engine built from his drawings in 1991 worked as he had intended.',
    },
  },
  {
    title: 'Grace Hopper',
    tagline: 'American computer scientist and naval officer',
    categories: ['Mathematicians', 'History of computing'],
    life: { born: '1906-12-09', bornIn: 'New York City', died: '1992-01-01', diedIn: 'Arlington, Virginia' },
    facts: { Education: 'Vassar; Yale', 'Known for': 'Early compilers' },
    lead: 'Grace Hopper was an American mathematician who argued that programs should be written in words, and built the tools to allow it.',
    sections: {
      Computing:
        'She began programming the Harvard Mark I in 1944. Her later language for business data was a main source of COBOL.',
      Navy: 'Recalled from retirement more than once, she left the service in 1986 as a rear admiral.',
    },
  },
  {
    title: 'John von Neumann',
    tagline: 'Hungarian and American mathematician',
    categories: ['Mathematicians', 'Physicists', 'History of computing'],
    life: { born: '1903-12-28', bornIn: 'Budapest', died: '1957-02-08', diedIn: 'Washington, D.C.' },
    facts: { Education: 'Budapest; Zürich', 'Known for': 'Game theory; computer architecture' },
    lead: 'John von Neumann was a mathematician whose work reached from set theory and quantum mechanics to economics and computing.',
    sections: {
      Mathematics: 'He proved the minimax theorem in 1928, and in 1932 put quantum mechanics on a rigorous footing.',
      Computers:
        'His report of 1945 described a machine that keeps its program and its data in one memory. He knew [[Alan Turing]] from Princeton, and had offered him a post there.',
    },
  },
  {
    title: 'Pierre Curie',
    tagline: 'French physicist',
    categories: ['Physicists'],
    life: { born: '1859-05-15', bornIn: 'Paris, France', died: '1906-04-19', diedIn: 'Paris, France' },
    facts: { Spouse: '[[Marie Curie]]', 'Nobel Prize': 'Physics (1903)' },
    lead: 'Pierre Curie was a French physicist who studied crystals, magnetism and radioactivity.',
    sections: {
      'Crystals and magnets':
        'In 1880 he and his brother Jacques found that some crystals become charged when squeezed. He later showed that a magnet loses its magnetism above a certain temperature.',
      Radioactivity:
        'He joined [[Marie Curie]] in the search that led to [[Radium|radium]]. A street accident ended his life at 46.',
    },
  },
  {
    title: 'Lise Meitner',
    tagline: 'Austrian and Swedish physicist',
    categories: ['Physicists'],
    life: { born: '1878-11-07', bornIn: 'Vienna', died: '1968-10-27', diedIn: 'Cambridge, England' },
    facts: { Education: 'University of Vienna', 'Known for': 'Nuclear fission; protactinium' },
    lead: 'Lise Meitner was a physicist who, with her nephew Otto Frisch, first explained how a uranium nucleus splits.',
    sections: {
      Berlin: 'She worked for three decades beside the chemist Otto Hahn, until she had to flee Germany in 1938.',
      Recognition: 'The Nobel Prize for fission went to Hahn alone. Element 109, meitnerium, is named for her.',
    },
  },
  {
    title: 'Charles Darwin',
    tagline: 'English naturalist',
    categories: ['Life scientists'],
    life: { born: '1809-02-12', bornIn: 'Shrewsbury, England', died: '1882-04-19', diedIn: 'Downe, England' },
    facts: { Education: 'Edinburgh; Cambridge', 'Known for': 'Natural selection' },
    lead: 'Charles Darwin was an English naturalist who showed how species arise from common ancestors by natural selection.',
    sections: {
      Voyage: 'From 1831 to 1836 he sailed round the world on the Beagle, collecting rocks, fossils and animals.',
      Theory:
        'He gathered evidence for twenty years, and published On the Origin of Species in 1859, after Alfred Russel Wallace had reached the same idea.',
    },
  },
];
