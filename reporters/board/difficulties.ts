/** The tags that grade a scenario's difficulty, easiest first. */
export const DIFFICULTIES = ['easy', 'medium', 'hard', 'very-hard'];
